import fc from 'fast-check';
import { expect, test } from 'vitest';
import { splitBy } from '../../source/engine/coach/split.js';
import { feedbackText } from '../../source/engine/round/messages.js';
import { guesses, submit, switchCoach } from '../support/actions.js';
import { gameOf, puzzleNumbers, viewAfter, winningActions } from '../support/puzzles.js';
import { openScreen } from '../support/screen.js';

const asOneLine = (text) => text.replace(/[\s│]+/g, ' ');

/** Some safe guesses, a few random ones, perhaps a refusal and the coach, and a number being typed. */
function checkPages(number, size, check) {
  const guess = fc.integer({ min: 1, max: gameOf(number).rules.max });
  const safe = winningActions(number);
  const page = fc.record({
    safeCount: fc.nat(safe.length - 1),
    others: fc.array(guess, { maxLength: 2 }),
    extras: fc.subarray([submit(0), switchCoach]),
    typed: guess,
  });
  const property = fc.asyncProperty(page, async ({ safeCount, others, extras, typed }) => {
    const actions = [...safe.slice(0, safeCount), ...guesses(...others), ...extras];
    const play = viewAfter(number, actions).screen;
    fc.pre(play.name === 'play');
    const screen = await openScreen({ ...size, words: ['puzzles', String(number)], actions });
    check({ play, typed, frame: await screen.type(String(typed)) });
  });
  return fc.assert(property, { numRuns: 12 });
}

test.each(puzzleNumbers)('at 40×12 puzzle %i keeps its hint, split and slip whole', (number) =>
  checkPages(number, { columns: 40, rows: 12 }, ({ play, typed, frame }) => {
    const { board, feedback, note } = play;
    const text = asOneLine(frame);
    if (feedback?.endsWith('er')) expect(text).toContain(feedbackText(feedback, board.rules));
    if (note.kind === 'slip') expect(text).toContain(note.lines[0][0]);
    for (const side of Object.values(splitBy(board, typed, play.hasCosts) ?? {})) {
      expect(
        side.some((wording) => text.includes(wording)),
        frame,
      ).toBe(true);
    }
    expect(frame.split('\n')).toHaveLength(12);
  }),
);
