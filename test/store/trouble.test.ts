import { execFileSync } from 'node:child_process';
import { lstatSync, mkdirSync, statSync, symlinkSync, utimesSync } from 'node:fs';
import { constants } from 'node:os';
import { beforeEach, describe, expect, test } from 'vitest';
import { dateOf, dayNumber } from '../../source/engine/modes/calendar.js';
import { dailyRoundOn, dailyStreak } from '../../source/engine/modes/daily.js';
import { numbersIn } from '../../source/engine/round/range.js';
import { limits } from '../../source/store/formats.js';
import { Store } from '../../source/store/store.js';
import {
  dataPath,
  makeUnreadable,
  readData,
  recordFiles,
  saveAsUtf16,
  troubleIn,
  writeData,
} from '../support/data.js';
import { needsUnix } from '../support/needs.js';

const today = '2026-12-25';
const daysUpToToday = (count) =>
  Object.fromEntries(
    numbersIn({ min: 1 - count, max: 0 })
      .map((offset) => dateOf(dayNumber(today) + offset))
      .map((date) => [date, [dailyRoundOn(date).secret]]),
  );

function logDays(days) {
  const store = new Store();
  for (const [date, guesses] of Object.entries(days)) {
    store.logRound({
      mode: 'daily',
      date,
      ...dailyRoundOn(date),
      guesses,
      outcome: 'won',
      coached: false,
    });
  }
}

describe('daily.json', () => {
  test('one mistyped date costs no other day, and is named', () => {
    const text = JSON.stringify({
      note: 'mine',
      days: { '2016-13-01': [5], ...daysUpToToday(3650) },
    });
    writeData('daily.json', text);
    const store = new Store();
    expect(dailyStreak(today, store.readDays())).toBe(3650);
    expect(troubleIn(store)).toEqual([
      `daily.json has a bad entry, "2016-13-01", and is left as it is in ${process.env.GUESS_HOME}`,
    ]);
    expect(readData('daily.json')).toBe(text);

    store.saveDay('2026-12-26', [500]);
    expect(troubleIn(store)).toEqual([
      `daily.json has a bad entry, "2016-13-01", and the original is kept as ${dataPath('daily.json.damaged-1')}`,
    ]);
    expect(readData('daily.json.damaged-1')).toBe(text);
    expect(JSON.parse(readData('daily.json'))).toEqual({
      version: 1,
      note: 'mine',
      days: { ...daysUpToToday(3650), '2026-12-26': [500] },
    });
  });

  test.each([
    ['is missing', () => {}],
    ['is empty', () => writeData('daily.json', '')],
    ['is an older copy', () => writeData('daily.json', '{"days":{"2026-12-25":[1]}}')],
    [
      'has a day spoiled',
      () =>
        writeData('daily.json', JSON.stringify({ days: { ...daysUpToToday(5), '2026-12-23': 7 } })),
    ],
  ])('the log keeps the streak when it %s', (_, spoil) => {
    logDays(daysUpToToday(5));
    spoil();
    expect(new Store().readDays()).toEqual(daysUpToToday(5));
  });

  test.each([
    ['daily.json', 'torn', (name) => writeData(name, '{"days":{"2026-')],
    ['daily.json', 'a folder', makeUnreadable],
    ['rounds.jsonl', 'a folder', makeUnreadable],
    ['rounds.jsonl', 'UTF-16', saveAsUtf16],
    ['rounds.jsonl', 'all newer', (name) => writeData(name, '{"version":2}')],
  ])('with %s %s there is no streak, but a finished day stays finished', (name, _, spoil) => {
    logDays(daysUpToToday(5));
    writeData('daily.json', JSON.stringify({ days: daysUpToToday(1) }));
    spoil(name);
    const store = new Store();
    expect(store.readDays()).toBe('unread');
    expect(store.readGuessesOn(today)).toEqual(daysUpToToday(1)[today]);
    const { stats, streak } = store.readProgress(today);
    const daily = { played: 5, streak: null, bestStreak: null };
    expect([streak, stats.modes]).toMatchObject([null, name === 'daily.json' ? [daily] : []]);
    expect(troubleIn(store)).toEqual([expect.stringContaining(name)]);
  });

  test('a log with no readable line still takes the next round', () => {
    logDays(daysUpToToday(2));
    saveAsUtf16('rounds.jsonl');
    const before = readData('rounds.jsonl');
    logDays(daysUpToToday(1));
    expect(readData('rounds.jsonl').startsWith(before)).toBe(true);
    expect(new Store().readDays()).toEqual(daysUpToToday(1));
  });

  test('a log with a bad line and no daily is read', () => {
    logDays(daysUpToToday(1));
    writeData('rounds.jsonl', `{"torn\n${readData('rounds.jsonl').replace('daily', 'custom')}`);
    expect(new Store().readDays()).toEqual({});
  });

  test("the log's guesses for a day come before the file's", () => {
    logDays(daysUpToToday(1));
    writeData('daily.json', JSON.stringify({ days: { [today]: [600] } }));
    expect(new Store().readGuessesOn(today)).toEqual(daysUpToToday(1)[today]);
  });

  test.each([
    ['its middle line', (lines) => lines.toSpliced(1, 1)],
    ['every line', () => []],
  ])('the stats have the same streak as the menu when the log loses %s', (_, spoil) => {
    logDays(daysUpToToday(3));
    writeData('daily.json', JSON.stringify({ days: daysUpToToday(3) }));
    writeData('rounds.jsonl', spoil(readData('rounds.jsonl').split('\n')).join('\n'));
    const { stats, streak } = new Store().readProgress(today);
    expect([dailyStreak(today, new Store().readDays()), streak]).toEqual([3, 3]);
    expect(stats.modes).toMatchObject([{ played: 3, won: 3, streak: 3, bestStreak: 3 }]);
  });

  test('a daily is found in the log whatever else its line holds, and nothing else is', () => {
    logDays(daysUpToToday(2));
    const [first, second] = readData('rounds.jsonl').trim().split('\n');
    const spaced = first.replaceAll(',"', ', "').replace('}', '}, "player": "Kay"');
    writeData('rounds.jsonl', `${spaced}\n${second.replace('"daily"', '"custom","note":"daily"')}`);
    expect(Object.keys(new Store().readDays())).toEqual(['2026-12-24']);
  });

  test('a day that the log has finished meanwhile takes no more guesses', () => {
    const store = new Store();
    expect(store.readDays()).toEqual({});
    logDays(daysUpToToday(1));
    expect([store.saveDay(today, [1]), store.readDays()]).toEqual([false, daysUpToToday(1)]);
  });

  test("more guesses do not replace another window's different ones", () => {
    new Store().saveDay(today, [600]);
    const store = new Store();
    expect([store.saveDay(today, [700, 650]), store.readDays()]).toEqual([
      false,
      { [today]: [600] },
    ]);
  });

  test('a torn line does not hide an earlier one for its day', () => {
    logDays(daysUpToToday(1));
    const line = readData('rounds.jsonl');
    writeData('rounds.jsonl', `\ufeff${line.trim()}\r${line.slice(0, -20)}`);
    expect(new Store().readDays()).toEqual(daysUpToToday(1));
  });
});

describe.each([
  ['puzzles.json', 'solved', { 1: 'alone', 2: 'helped', 3: 'alone' }, 'readSolved'],
  ['daily.json', 'days', { '2026-12-24': [7, 9], '2026-12-25': [523] }, 'readDays'],
])('%s', (name, part, entries, read) => {
  const good = JSON.stringify({ version: 1, [part]: entries }, null, 2);

  test.each([
    ['a trailing comma', good.replace('\n  }', ',\n  },')],
    ['a comment above', `// mine {really}\n${good}`],
    ['a block comment', good.replace('\n    "', '/* "4": "alone", */"')],
  ])('is a good file with %s', (_, text) => {
    writeData(name, text);
    const store = new Store();
    expect([store[read](), troubleIn(store), readData(name)]).toEqual([entries, [], text]);
  });

  test.each([
    ['a missing comma', good.replace(/,(\n {4}")/, '$1')],
    ['a # comment', good.replace('\n    "', '\n    # note: "3"\n    "')],
    ['a hole of zero bytes', good.replace(/(\d),\n/, '$1\0\0\0')],
    ['words around it', `My games\n${good}\nThe end`],
    ['a lost end', good.slice(0, -5)],
    ['nothing but commas', ','.repeat(limits.fileBytes)],
  ])('is left as it is, told of once and not used after %s', (_, text) => {
    writeData(name, text);
    const store = new Store();
    expect([store[read](), store[read]()]).toEqual(['unread', 'unread']);
    expect(troubleIn(store)).toEqual([expect.stringContaining(`${name} is damaged`)]);
    expect([recordFiles(), readData(name) === text]).toEqual([[name], true]);
  });
});

test('a damaged record is unread only until something new is saved, in any window', () => {
  writeData('scores/high_score.txt', 'lots');
  const store = new Store();
  expect([store.readHighScore(), store.readHighScore()]).toEqual(['unread', 'unread']);
  new Store().offerHighScore({ points: 9, games: 1 });
  expect(store.readHighScore()).toEqual({ points: 9, games: 1 });
});

test('a damaged file that is mended in place is read again', () => {
  writeData('scores/high_score.txt', '3O\n4');
  const store = new Store();
  expect(store.readHighScore()).toBe('unread');
  writeData('scores/high_score.txt', readData('scores/high_score.txt').replace('O', '0'));
  expect(store.readHighScore()).toEqual({ points: 30, games: 4 });
});

test('a save that has nothing to add leaves a faulty file as it is', () => {
  const text = `{"days":{"soon":[1],"${today}":[600]}}`;
  writeData('daily.json', text);
  expect(new Store().saveDay(today, [700])).toBe(false);
  expect([recordFiles(), readData('daily.json')]).toEqual([['daily.json'], text]);
});

test('a zero byte in the number of a puzzle solves no other', () => {
  writeData('puzzles.json', '{"solved":{"1\u00002":"alone","3":"alone"}}');
  const store = new Store();
  expect(store.readSolved()).toEqual({ 3: 'alone' });
  expect(troubleIn(store)).toEqual([expect.stringContaining('bad entry, "1\ufffd2"')]);
});

test('fifty years of dailies, with every guess used, are within the limit', () => {
  const dates = Object.keys(daysUpToToday(50 * 366));
  const days = Object.fromEntries(dates.map((date) => [date, Array(10).fill(1000)]));
  writeData('daily.json', JSON.stringify({ version: 1, days }));
  expect(Object.keys(new Store().readDays())).toHaveLength(dates.length);
});

test("a newer version's file with a trailing comma is still left alone", () => {
  const text = '{"version":2,"solved":{"1":"alone",}}';
  writeData('puzzles.json', text);
  expect([new Store().readSolved(), readData('puzzles.json')]).toEqual(['unread', text]);
});

test('broken JSON that is nested too deep is only damaged', () => {
  writeData('puzzles.json', `{"solved":${'['.repeat(200_000)}`);
  new Store().addSolved({ 1: 'alone' });
  expect(new Store().readSolved()).toEqual({ 1: 'alone' });
});

test('a file that cannot be read is told of once, and a save that fails each time', () => {
  mkdirSync(dataPath('daily.json'));
  writeData('scores/high_score.txt.lock/stray', '');
  utimesSync(dataPath('scores/high_score.txt.lock'), 0, 0);
  const store = new Store();
  for (const points of [1, 2]) {
    store.readDays();
    store.offerHighScore({ points, games: 1 });
  }
  expect(troubleIn(store).map((text) => text.split(` in ${process.env.GUESS_HOME}`)[0])).toEqual([
    'Cannot read daily.json (a folder has its name)',
    'Cannot save high_score.txt (its .lock folder is in the way)',
    'Cannot save high_score.txt (its .lock folder is in the way)',
  ]);
});

test('a quota that is used up is a full disk, though Node has no code for it', () => {
  needsUnix('disk quotas');
  const errno = -constants.errno.EDQUOT;
  const store = new Store();
  store.notices.attemptSave('Round', dataPath('rounds.jsonl'), () => {
    throw Object.assign(new Error('refused'), { code: `Unknown system error ${errno}`, errno });
  });
  expect(troubleIn(store)).toEqual([expect.stringContaining('(disk full)')]);
});

test.each([
  ['nested too deep', `{"music":true,"x":${'['.repeat(20_000)}${']'.repeat(20_000)}}`],
  ['too large', `{"music":true}${' '.repeat(limits.fileBytes)}`],
])('a file that is %s is damaged, and a save goes on', (_, text) => {
  writeData('settings.json', text);
  new Store().saveSound({ cues: true });
  expect(new Store().readSound()).toEqual({ cues: true, music: false });
  expect(statSync(dataPath('settings.json.damaged-1')).size).toBe(text.length);
});

test('a file of exactly the largest size is good', () => {
  writeData('settings.json', '{"music":true}'.padEnd(limits.fileBytes));
  expect(new Store().readSound().music).toBe(true);
});

describe('links and devices', () => {
  beforeEach(() => needsUnix('symbolic links and named pipes'));
  const isLink = (name) => lstatSync(dataPath(name)).isSymbolicLink();

  test.each([
    ['is still to be made', undefined],
    ['is good', '{"music":false}'],
    ['is damaged', '{"mus'],
  ])('a link stays a link when its file %s', (_, text) => {
    mkdirSync(dataPath('synced'));
    if (text) writeData('synced/mine.json', text);
    symlinkSync('synced/mine.json', dataPath('settings.json'));
    new Store().saveSound({ music: true });
    expect(isLink('settings.json')).toBe(true);
    expect(JSON.parse(readData('synced/mine.json')).music).toBe(true);
  });

  test('the game makes its own folders inside a linked one', () => {
    mkdirSync(dataPath('synced'));
    symlinkSync('synced', dataPath('home'));
    process.env.GUESS_HOME = dataPath('home/pupil');
    new Store().offerHighScore({ points: 9, games: 1 });
    expect(readData('../../synced/pupil/scores/high_score.txt')).toBe('9\n1\n');
  });

  test('a link to a link into a missing folder is unread', () => {
    symlinkSync('drive/mine.json', dataPath('between.json'));
    symlinkSync('between.json', dataPath('puzzles.json'));
    expect(new Store().readSolved()).toBe('unread');
  });

  test('the lock is taken beside the linked file, so a folder that refuses it fails with no retries', () => {
    writeData('synced/mine.json.lock/stray', '');
    utimesSync(dataPath('synced/mine.json.lock'), 0, 0);
    symlinkSync('synced/mine.json', dataPath('settings.json'));
    const store = new Store();
    store.saveSound({ music: true });
    expect(troubleIn(store)).toEqual([expect.stringContaining('Cannot save settings.json')]);
  });

  test('a named pipe is neither waited on nor replaced', () => {
    execFileSync('mkfifo', [dataPath('settings.json'), dataPath('rounds.jsonl')]);
    const store = new Store();
    store.saveSound({ music: true });
    store.readProgress(today);
    expect(troubleIn(store)).toEqual(
      Array(2).fill(expect.stringContaining('not an ordinary file')),
    );
    expect(statSync(dataPath('settings.json')).isFIFO()).toBe(true);
  });
});
