import fs, { unlinkSync, utimesSync } from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { arcade } from '../../source/engine/modes/arcade.js';
import { classic } from '../../source/engine/modes/classic.js';
import { shareOf } from '../../source/engine/modes/daily.js';
import { starting } from '../../source/engine/modes/mode.js';
import { openPuzzle } from '../../source/engine/modes/puzzles.js';
import { goTo, guesses, lookAt, no, submit, win, yes } from '../support/actions.js';
import {
  dataPath,
  makeUnreadable,
  readData,
  recordContents,
  useSampleData,
  writeData,
} from '../support/data.js';
import { expectAWayOut, expectToFit } from '../support/page-rules.js';
import { openScreen } from '../support/screen.js';

/** Root may write any file, so this spoils its lock. The log has none, so there the disk refuses. */
function makeUnwritable(file) {
  writeData(`${file}.lock/stray`, '');
  utimesSync(dataPath(`${file}.lock`), 0, 0);
  if (file !== 'rounds.jsonl') return;
  const append = vi.spyOn(fs, 'appendFileSync').mockImplementation(() => {
    throw Object.assign(new Error('refused'), { code: 'ENOSPC' });
  });
  syncBuiltinESMExports();
  onTestFinished(() => {
    append.mockRestore();
    syncBuiltinESMExports();
  });
}

const damage = (file) => writeData(file, '{"torn');

/** An action that leaves the game as it is. */
function spoilHighScore() {
  writeData('scores/high_score.txt', '500\n60\nx\n');
  return { type: 'edit' };
}

/** The log loses its daily, so that each record is in one file alone. */
beforeEach(() => {
  useSampleData();
  writeData('rounds.jsonl', readData('rounds.jsonl').replace(/.*"daily".*\n/, ''));
});

const lastNumberLeft = ({ screen }) => submit(screen.round.board.turns[0].after.possible.min);
const openDaily = { type: 'open-daily' };
const solvePuzzle = [openPuzzle(1), submit(2), lastNumberLeft];

/**
 * Each record's pages, as the way there from the menu, the figures, and the words for when the file
 * cannot be read. Then come the actions of a first save and of a second, and the words if they fail.
 */
const records = [
  {
    file: 'rounds.jsonl',
    pages: [
      [[], /Daily +not played, streak 0/, /Daily +record could not be read/],
      [[goTo('stats')], '10 rounds played', 'Rounds played: could not be read'],
    ],
    saves: [
      [starting(classic), win],
      [yes, win],
    ],
    unsaved: '! Round not saved',
  },
  {
    file: 'scores/high_score.txt',
    pages: [
      [[], 'High score: 2 points', 'High score: could not be read'],
      [[starting(arcade)], /High( score)? 2/, /High( score)? \?/],
      [[goTo('stats')], 'High score 2', 'High score: could not be read'],
    ],
    saves: [
      [starting(arcade), win],
      [yes, win],
    ],
    unsaved: '! Score not saved',
  },
  {
    file: 'daily.json',
    pages: [
      [[], /Daily +not played, streak 0/, /Daily +record could not be read/],
      [[goTo('stats')], '10 rounds played', 'Dailies: could not be read'],
    ],
    saves: [[openDaily, submit(988)], [submit(1200)]],
    unsaved: '! Guess not saved',
  },
  {
    file: 'puzzles.json',
    pages: [
      [[], /Puzzles +3 of 15 solved/, /Puzzles +record could not be read/],
      [[goTo('puzzles')], '2 of 5', /\? of 5[\s\S]*Puzzles solved: could not be read/],
      [[goTo('stats')], '3 of 15 puzzles solved', 'Puzzles solved: could not be read'],
    ],
    saves: [solvePuzzle, solvePuzzle],
    unsaved: '! Puzzle not saved',
  },
  {
    file: 'settings.json',
    pages: [],
    saves: [[{ type: 'toggle-sound' }], [{ type: 'toggle-sound' }]],
    unsaved: '! Setting not saved',
  },
];

const troubles = [
  { trouble: 'unreadable', make: makeUnreadable, isRead: false, isSaved: false },
  { trouble: 'unwritable', make: makeUnwritable, isRead: true, isSaved: false },
  { trouble: 'damaged', make: damage, isRead: false, isSaved: true },
];

const cases = records.flatMap((record) => troubles.map((trouble) => ({ ...record, ...trouble })));

describe.each([
  { columns: 80, rows: 24 },
  { columns: 40, rows: 12 },
])('at $columns×$rows', (size) => {
  async function frameAfter(...actions) {
    const screen = await openScreen({ ...size, words: ['menu'], actions });
    const frame = screen.frame();
    expectToFit(frame, size);
    expectAWayOut(frame);
    await screen.close();
    return frame;
  }

  describe.each(cases)('with $file $trouble', (each) => {
    const { file, pages, saves, unsaved, make, isRead, isSaved } = each;
    beforeEach(() => make(file));

    for (const [index, [actions, figures, unread]] of pages.entries()) {
      test(`page ${index + 1} has ${isRead ? 'its figures' : 'words in their place'}, twice, and changes no file`, async () => {
        const before = recordContents();
        const frame = await frameAfter(...actions);
        expect(frame).toMatch(isRead ? figures : unread);
        expect(frame).not.toMatch(/none yet|No rounds played|High score 0|Puzzles +learn/);
        expect(await frameAfter(...actions)).toBe(frame);
        expect(recordContents()).toEqual(before);
      });
    }

    test.each([1, 2])(
      `save %i ${isSaved ? 'is made' : 'says what was not kept'}`,
      async (count) => {
        const frame = await frameAfter(...saves.slice(0, count).flat());
        expect(/! \w+ not saved/.exec(frame)?.[0]).toBe(isSaved ? undefined : unsaved);
      },
    );
  });

  test.each([
    ['unreadable', makeUnreadable, 'High score: could not be read'],
    ['unwritable', makeUnwritable, 'A high score, but it was not saved'],
    ['damaged', damage, 'High score: 10 points in 1 game'],
  ])('with the high score %s, a summary claims no record', async (_, make, words) => {
    make('scores/high_score.txt');
    const frame = await frameAfter(starting(arcade), win, no);
    expect(frame).toContain(words);
    expect(frame).not.toContain('New high score');
  });

  test.each([
    ['before the run', [spoilHighScore, starting(arcade)]],
    ['once the run has begun', [starting(arcade), spoilHighScore]],
  ])('a high score that is damaged %s is not beaten by two wins', async (_, opening) => {
    writeData('scores/high_score.txt', '500\n60\n');
    const frame = await frameAfter(...opening, win, yes, win, no);
    expect(frame).toContain('High score: 20 points in 2 games');
    expect(frame).not.toContain('New high score');
  });

  test('the run after the one that met a damaged high score can take the record', async () => {
    const firstRun = [spoilHighScore, starting(arcade), win, no];
    const frame = await frameAfter(...firstRun, starting(arcade), win, yes, win, no);
    expect(frame).toContain('New high score!');
  });

  test.each([
    ['puzzles.json', solvePuzzle, /Puzzles +learn the trick/],
    ['scores/high_score.txt', [starting(arcade), win], 'High score: none yet'],
    ['daily.json', [openDaily, submit(988)], /Daily +not played/],
  ])('the menu shows nothing that %s did not take', async (file, actions, words) => {
    unlinkSync(dataPath(file));
    makeUnwritable(file);
    expect(await frameAfter(...actions, goTo('menu'))).toMatch(words);
  });

  test.each([
    ['unreadable', makeUnreadable],
    ['unwritable', makeUnwritable],
  ])('with both its files %s, a daily says that it was not saved', async (_, make) => {
    for (const file of ['daily.json', 'rounds.jsonl']) make(file);
    const actions = [openDaily, ...guesses(988, 1298)];
    const screen = await openScreen({ ...size, words: ['menu'], actions });
    expect(screen.frame()).toMatch(/[Dd]ay not saved\.[\s\S]*● ★[\s\S]*! Day not saved \(\+2/);
    expect(screen.frame()).not.toMatch(/streak/i);
    expect(shareOf(screen.state().dayResult)[1]).toBe('Won in 2/10 guesses, day not saved');
    expect(await screen.type('c\r')).toMatch(/Asked the terminal to copy[\s\S]*! Day not saved/);
  });

  test.each(['daily.json', 'rounds.jsonl'])('a daily that only %s refuses counts', async (file) => {
    makeUnwritable(file);
    expect(await frameAfter(openDaily, submit(1298))).toMatch(/treak 1 day/);
  });

  test('a result that was not saved says so until it is left', async () => {
    makeUnwritable('rounds.jsonl');
    const screen = await openScreen({ ...size, words: ['menu'], actions: [starting(arcade), win] });
    const [up, down, home, end, esc] = ['\x1b[A', '\x1b[B', '\x1b[H', '\x1b[F', '\x1b'];
    for (const key of [down, up, down, home, end, '\x14', esc, esc]) {
      expect(await screen.press(key)).toContain('! Round not saved');
    }
    expect(await screen.type('maybe\r')).toMatch(
      /! Enter y (for yes|or n)[\s\S]*! Round not saved/,
    );
    expect(await screen.type('y\r')).not.toContain('not saved');
  });

  test('other trouble leaves a result at the next key', async () => {
    const actions = [
      starting(classic),
      win,
      { type: 'report', report: { type: 'notice', notice: { kind: 'no-sound', texts: ['Hush'] } } },
    ];
    expect(await frameAfter(...actions)).toContain('! Hush');
    expect(await frameAfter(...actions, lookAt(1))).not.toContain('Hush');
  });

  test('the page names the gravest trouble, though it was found last, and counts the rest', async () => {
    makeUnreadable('scores/high_score.txt');
    writeData('daily.json', '{"days":{"soon":[1]}}');
    damage('puzzles.json');
    expect(await frameAfter()).toMatch(/! puzzles.json (is )?damaged.* \(\+2( more)?\) · esc/);
  });

  test('a log with no readable line is told of', async () => {
    damage('rounds.jsonl');
    expect(await frameAfter()).toContain('! Cannot read rounds.jsonl');
  });

  test('a daily that is won with the log unread claims no streak', async () => {
    makeUnreadable('rounds.jsonl');
    expect(await frameAfter(openDaily, submit(1298))).toMatch(/treak unknown/);
  });
});

test('a file that is read and replaced at one key is not said to be left as it is', async () => {
  const screen = await openScreen({ words: ['arcade'], actions: [spoilHighScore, win] });
  expect(screen.frame()).toContain('! high_score.txt is damaged, and the original is kept ·');
});

test('a bad entry that cannot be printed is told of once, when a save has kept it aside', async () => {
  writeData('puzzles.json', '{"solved":{"\\u001b":"alone"}}');
  const screen = await openScreen({ words: ['menu'], actions: solvePuzzle });
  expect(screen.state().troubleLines).toEqual([expect.stringContaining('the original is kept')]);
});

test('a day whose first guess was saved, and whose last was not, is not saved', async () => {
  const screen = await openScreen({ words: ['daily'], actions: [submit(988)] });
  for (const file of ['daily.json', 'rounds.jsonl']) makeUnwritable(file);
  expect(await screen.type('1298\r')).toMatch(
    /Won in 2\/10 guesses, day not saved.*! Day not saved/s,
  );
  expect(Object.values(JSON.parse(readData('daily.json')).days)).toContainEqual([988]);
});

test('a refusal shows in the help line once a notice has left a round in play', async () => {
  makeUnwritable('daily.json');
  const screen = await openScreen({ words: ['daily'], actions: [submit(988)] });
  expect(await screen.press('\t')).toContain('! The daily has no coach · esc');
});

test.each([
  ['drawn', () => {}, true],
  ['left out with daily.json unread', () => makeUnreadable('daily.json'), false],
  ['left out with the log unread', () => makeUnreadable('rounds.jsonl'), false],
])('the calendar in Stats is %s', async (_, spoil, isDrawn) => {
  spoil();
  const screen = await openScreen({ words: ['menu'], actions: [goTo('stats')] });
  expect(screen.frame().includes('Mo Tu We')).toBe(isDrawn);
});
