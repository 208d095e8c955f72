import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findUsage } from '../../source/command/usages.js';
import { middleGuess } from '../../source/engine/coach/best-guess.js';
import { questionTexts, viewOf } from '../../source/engine/flow/view.js';
import { arcade } from '../../source/engine/modes/arcade.js';
import { starting } from '../../source/engine/modes/mode.js';
import { modes } from '../../source/engine/modes/table.js';
import { positionOf } from '../../source/engine/round/board.js';
import { safeGuesses } from '../../source/engine/round/solver.js';
import { answering, back, goTo, no, submit, win, yes } from '../support/actions.js';
import { useSampleData } from '../support/data.js';
import { newFolder } from '../support/folders.js';
import { watchOverdrawing } from '../support/overdrawing.js';
import {
  expectAWayOut,
  expectAWholeGrid,
  expectToFit,
  expectWholeWords,
  helpOn,
  numberPlacesOn,
  placesOn,
} from '../support/page-rules.js';
import { puzzleNumbers } from '../support/puzzles.js';
import { openScreen } from '../support/screen.js';

// This plays the whole game at random, and holds every frame to the rules in `page-rules.ts`.

const framesWanted = Number(process.env.WALK_FRAMES ?? 800);

const places = ['menu', 'levels', 'puzzles', 'custom', 'stats', 'help'];

/** The walks set out from each of these in turn: every mode, and then places that are hard to reach. */
const starts = [
  ...modes.map(({ command }) => ({ words: [command.names[0]] })),
  ...places.map((place) => ({ words: ['menu'], actions: [goTo(place)] })),
  ...[...puzzleNumbers, 'random'].map((word) => ({ words: ['puzzles', String(word)] })),
  { words: ['menu'], actions: [starting(arcade), win, yes] },
  { words: ['menu'], actions: [starting(arcade), win, no] },
  { words: ['menu'], actions: [starting(arcade), win, back] },
  { words: ['daily', '2026-12-25'] },
  { words: ['reverse'], flags: { max: '2' }, actions: answering('l') },
  { words: ['levels', '3'], flags: { hints: false } },
  { words: ['custom'], flags: { min: '0', max: '1000000000', guesses: '12' } },
  { words: ['custom'], flags: { min: '999999990', max: '1000000000', guesses: '1' } },
];

const seeds = fc.constantFrom(undefined, undefined, 'a', 'the whole class, on Tuesday');

/** Two lengths in three are the least there is, or on either side of one at which the layout changes. */
function lengths(range, changes) {
  const edges = [range.min, range.min, ...changes.flatMap((change) => [change - 1, change])];
  return fc.oneof(
    { weight: 2, arbitrary: fc.constantFrom(...edges) },
    { weight: 1, arbitrary: fc.integer(range) },
  );
}

const sizes = fc.record({
  columns: lengths({ min: 40, max: 220 }, [41, 43, 62, 68, 72, 73, 80, 92, 93, 95, 97, 145]),
  rows: lengths({ min: 12, max: 60 }, [13, 15, 17, 19, 21, 23, 24, 26, 28, 32, 34, 38, 47]),
});

const anyKeys = [
  ...'\r\t\b\x1b jx7',
  ...['A', 'B', 'C', 'D', 'F', 'H', '6~'].map((end) => `\x1b[${end}`),
];

/** ↑ is listed most, since a look back sets out from the last guess. */
const lookingKeys = ['A', 'A', 'A', 'A', 'B', 'H', 'F', '5~', '6~'].map((end) => `\x1b[${end}`);

/** What a player might enter on this page. A word that is listed twice is likelier. */
function entriesFor({ screen, question }, number) {
  if (question) return ['y', 'y', 'n', 'u', 'x'];
  switch (screen.name) {
    case 'play': {
      const { board, opponent } = screen.round;
      const { min, max } = board.rules;
      const good =
        opponent.kind === 'honest' ? middleGuess(positionOf(board)) : safeGuesses(board)[0]?.min;
      const bad = [min + (number % (max - min + 1)), board.turns.at(-1)?.guess, min, max + 1, 'u'];
      return [good, good, good, good, opponent.secret ?? good, opponent.secret ?? good, ...bad];
    }
    case 'reverse':
      return ['h', 'l', 'l', 'c', 'u', 'x'];
    case 'custom':
      return ['', '', '', 500, 7, 'abc'];
    case 'menu':
      return [...modes.map(({ menu }) => menu.key), '7', '8', 'stats', 'how', 'music', 'zz'];
    default:
      return [1 + (number % 15), 'h', 'liar', 'menu', 'zz'];
  }
}

const moves = fc.oneof(
  ...Object.entries({ enter: 9, help: 4, key: 2, resize: 2, look: 3 }).map(([kind, weight]) => ({
    weight,
    arbitrary: fc.record({ kind: fc.constant(kind), number: fc.nat(), size: sizes }),
  })),
);

const walks = fc.noBias(
  fc.record({
    // So many good guesses are made before the first frame, so that a short walk sees a round end.
    headStart: fc.constantFrom(0, 1, 3, 6, 14, 14),
    seed: seeds,
    size: sizes,
    hasNotice: fc.boolean(),
    moves: fc.array(moves, { maxLength: 32, size: 'max' }),
  }),
);

const playWell = (state) =>
  submit(state.screen.round && !state.question && !state.dayResult ? entriesFor(state, 0)[0] : '');

async function walk(start, { headStart, seed, size: firstSize, hasNotice, moves }, onFrame) {
  process.env.GUESS_HOME = newFolder();
  useSampleData();
  let [state, size, known] = [undefined, firstSize, {}];
  const screen = await openScreen({
    ...size,
    actions: start.actions ?? Array(headStart).fill(playWell),
    words: start.words,
    flags: {
      ...start.flags,
      seed: findUsage(start.words[0]).flags.includes('seed') ? seed : undefined,
    },
    notice: hasNotice ? 'Round not saved' : undefined,
    onState(next) {
      const isNewRound = (next.screen.round?.board ?? next.screen.board)?.turns.length === 0;
      if (isNewRound && (state?.question || !state?.screen.game)) known = {};
      if (next.screen.game?.title !== state?.screen.game?.title) known = {};
      state = next;
    },
  });

  function check() {
    const [frame, view] = [screen.frame(), viewOf(state)];
    try {
      onFrame(view);
      if (view.isExiting) return;
      expectToFit(frame, size);
      expectAWayOut(frame);
      expectWholeWords(frame, view);
      if (!view.screen.board) return;
      const styled = screen.styledFrame();
      expectAWholeGrid(styled, view.screen, size);
      const numbers = numberPlacesOn(styled, size);
      // A take-back can bring the line back, and then another stretch may be the first to fit.
      if (numbers.length === 0 && state.screen.hasTakenBack) known = {};
      for (const [part, place] of [...placesOn(styled), ...numbers]) {
        known[part] ??= place;
        expect(place ?? known[part], `the place of the ${part}`).toBe(known[part]);
      }
    } catch (error) {
      throw new Error(`${error.message}, at ${size.columns}×${size.rows}\n${frame}`);
    }
  }

  async function press(...keys) {
    for (const key of keys.filter(Boolean)) {
      await screen.press(key);
      check();
    }
  }

  /** A refusal counts only for Enter, whose job is to read whatever the walk has typed. */
  async function tryHelp({ text, tries }) {
    for (const keys of tries) {
      // A word is typed into an empty box, and entering it empties the box again.
      if (keys.length > 1) await press('\x15');
      const before = screen.styledFrame();
      await press(...keys);
      if (state.response?.isRefusal && !text.startsWith('enter')) continue;
      // A second refusal or message may be the same as the first.
      if (screen.styledFrame() !== before || state.response) return;
    }
    throw new Error(`"${text}" does nothing\n${screen.frame()}`);
  }

  try {
    check();
    for (const { kind, number, size: nextSize } of moves) {
      if (state.isExiting) break;
      const pick = (items) => items[number % items.length];
      if (kind === 'enter') await press(String(pick(entriesFor(state, number >> 8)) ?? 1), '\r');
      if (kind === 'help') await tryHelp(pick(helpOn(screen.frame())));
      if (kind === 'key') await press(pick(anyKeys));
      if (kind === 'look' && viewOf(state).screen.review)
        await press(pick(lookingKeys), lookingKeys[0]);
      if (kind === 'resize') {
        if (number % 4 === 0) {
          expect(await screen.resize({ columns: 39, rows: 11 })).toContain('More room');
          onFrame({ screen: { name: 'too-small' } });
        }
        [size, known] = [nextSize, {}];
        await screen.resize(size);
        check();
      }
    }
  } finally {
    await screen.close();
  }
}

const screens = [...places, 'play', 'result', 'look-back', 'reverse', 'summary', 'too-small'];

test('every frame of a walk over the whole game keeps the rules', { timeout: 0 }, async () => {
  const overdrawn = watchOverdrawing();
  const reached = new Set();
  let frames = 0;

  function onFrame({ screen, question }) {
    frames++;
    reached.add(screen.lookBack ? 'look-back' : screen.name).add(question);
    expect(overdrawn(), 'texts drawn over others').toEqual([]);
  }

  for (let seed = 0; frames < framesWanted || seed < starts.length; seed++) {
    const start = starts[seed % starts.length];
    const property = fc.asyncProperty(walks, (each) => walk(start, each, onFrame));
    await fc.assert(property, { seed, numRuns: 1 });
  }
  const pages = [...screens, ...Object.keys(questionTexts)];
  expect(
    pages.filter((page) => !reached.has(page)),
    'never reached',
  ).toEqual([]);
});
