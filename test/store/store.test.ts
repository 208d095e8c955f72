import { mkdirSync, readdirSync, readFileSync, utimesSync } from 'node:fs';
import lockfile from 'proper-lockfile';
import { describe, expect, test, vi } from 'vitest';
import { Store } from '../../source/store/store.js';
import { dataPath, readData, troubleIn, useSampleData, writeData } from '../support/data.js';

const scoreFile = 'scores/high_score.txt';
const utf16 = (text) => Buffer.from(text, 'utf16le');

test('opens the files of format version 1', () => {
  useSampleData();
  const store = new Store();
  expect(store.readHighScore()).toEqual({ points: 2, games: 2 });
  expect(store.readSound()).toEqual({ cues: true, music: false });
  expect(store.readDays()['2026-12-25']).toHaveLength(10);
  expect({ ...store.readProgress('2026-12-25').stats, files: undefined }).toMatchSnapshot();
  expect(troubleIn(store)).toEqual([]);
});

describe('the high score', () => {
  test.each([
    ['LF', '18\n6\n'],
    ['CRLF', '18\r\n6\r\n'],
    ['CR', '18\r6'],
    ['a BOM', '\ufeff18\n6'],
    ['UTF-16', utf16('\ufeff18\r\n6\r\n')],
    ['big-endian UTF-16', utf16('\ufeff18\n6').swap16()],
    ['blank lines and spaces', '\n\n 18\t\n \n\u00a06 \n\n'],
  ])('reads with %s', (_, content) => {
    writeData(scoreFile, content);
    expect(new Store().readHighScore()).toEqual({ points: 18, games: 6 });
  });

  test.each(['', ' \r\n', '\ufeff'])('%j is no record, and no damage', (content) => {
    writeData(scoreFile, content);
    const store = new Store();
    expect([store.readHighScore(), troubleIn(store)]).toEqual([undefined, []]);
  });

  test.each([
    '18',
    '18\n6\n1',
    '18\nsix',
    '-1\n1',
    '1.5\n1',
    `${'9'.repeat(30)}\n1`,
    '\0\0\0\0',
    '125\u0000\u00007\n3',
    '# mine\n30\n4',
    String(utf16('18\n6')),
  ])('%j is kept under a name that no earlier copy has', (content) => {
    writeData(`${scoreFile}.damaged-1`, 'earlier');
    writeData(scoreFile, content);
    const store = new Store();
    store.offerHighScore({ points: 1, games: 1 });
    expect(readData(scoreFile)).toBe('1\n1\n');
    expect(readData(`${scoreFile}.damaged-1`)).toBe('earlier');
    expect(readData(`${scoreFile}.damaged-2`)).toBe(content);
    expect(troubleIn(store)).toEqual([
      `high_score.txt is damaged, and is left as it is in ${dataPath('scores')}`,
      `high_score.txt is damaged, and the original is kept as ${dataPath(`${scoreFile}.damaged-2`)}`,
    ]);
  });

  test('a better score that is saved while this one waits for the lock stands', () => {
    const { lockSync } = lockfile;
    vi.spyOn(lockfile, 'lockSync').mockImplementationOnce((...args) => {
      writeData(scoreFile, '50\n5\n');
      return lockSync(...args);
    });
    new Store().offerHighScore({ points: 9, games: 1 });
    expect(readData(scoreFile)).toBe('50\n5\n');
  });

  test('a lesser score leaves the file as it was saved', () => {
    writeData(scoreFile, '40\r\n8');
    new Store().offerHighScore({ points: 40, games: 10 });
    expect(readData(scoreFile)).toBe('40\r\n8');
  });

  test.each([
    ['a moment ago', 0],
    ['in the future', 3600],
  ])('a lock left %s gives way', (_, seconds) => {
    const time = Date.now() / 1000 + seconds;
    mkdirSync(dataPath(`${scoreFile}.lock`), { recursive: true });
    utimesSync(dataPath(`${scoreFile}.lock`), time, time);
    new Store().offerHighScore({ points: 9, games: 1 });
    expect(readData(scoreFile)).toBe('9\n1\n');
    expect(readdirSync(dataPath('scores'))).toEqual(['high_score.txt']);
  });
});

describe('the log', () => {
  const sample = new URL('../samples/version-1/rounds.jsonl', import.meta.url);
  const [line] = readFileSync(sample, 'utf8').split('\n');
  const round = JSON.parse(line);
  const changed = (changes) => JSON.stringify({ ...round, ...changes });

  test.each([
    line.slice(0, 50),
    'null',
    '[]',
    '\0\0\0',
    changed({ guesses: [] }),
    changed({ guesses: ['50'] }),
    changed({ guesses: [1, 2, 3, 4, 5, 6] }),
    changed({ rules: null }),
    changed({ time: 'soon' }),
    changed({ mode: '\x1b[2J' }),
    changed({ date: '2027-02-30' }),
    changed({ run: { id: 1 } }),
    changed({ time: '+275760-09-13T00:00:00Z' }),
    changed({ level: 101 }),
    changed({ rules: { ...round.rules, max: 1e12 } }),
    changed({ rules: { ...round.rules, guesses: 1e9 } }),
    changed({ rules: { min: 1, max: 1e9, guesses: null, hints: false } }),
  ])('skips and counts %j, which does not spoil the next line', (bad) => {
    writeData('rounds.jsonl', `\ufeff${line}\r\n\r\n${bad}`);
    const store = new Store();
    store.logRound(round);
    expect(store.readProgress('2027-01-01').stats).toMatchObject({ played: 2, unreadableLines: 1 });
  });

  test('counts lines of a newer version apart, and leaves them', () => {
    writeData('rounds.jsonl', '{"version":2}\n');
    const store = new Store();
    store.logRound(round);
    expect(store.readProgress('2027-01-01').stats).toMatchObject({
      played: 1,
      unreadableLines: 0,
      newerLines: 1,
    });
    expect(readData('rounds.jsonl')).toBe(`{"version":2}\n${line}\n`);
  });

  test.each(['\n', '\r\n', '\r'])('reads %j lines that straddle its chunks', (ending) => {
    writeData('rounds.jsonl', `${line}${ending}`.repeat(2000));
    expect(new Store().readProgress('2027-01-01').stats).toMatchObject({
      played: 2000,
      unreadableLines: 0,
    });
  });
});

describe('the settings', () => {
  test('read with a BOM and CRLF, and keep unknown keys', () => {
    writeData('settings.json', '\ufeff{\r\n"music": true,\r\n"theme": {"a": 1}\r\n}\r\n');
    const store = new Store();
    expect(store.readSound()).toEqual({ cues: false, music: true });
    store.saveSound({ cues: true });
    expect(JSON.parse(readData('settings.json'))).toEqual({
      version: 1,
      effects: true,
      music: true,
      theme: { a: 1 },
    });
  });

  test.each([
    ['{"effects": true, "music": tru', false, 'is damaged'],
    ['[]', false, 'is damaged'],
    ['{"effects": true, "music": "yes"}', true, 'has a bad entry, "music"'],
  ])('%s is kept aside only by a save', (text, cues, fault) => {
    writeData('settings.json', text);
    const store = new Store();
    expect(store.readSound()).toEqual({ cues, music: false });
    expect(troubleIn(store)).toEqual([expect.stringContaining(`settings.json ${fault}`)]);
    expect(readData('settings.json')).toBe(text);
    store.saveSound({ music: true });
    expect([store.readSound(), readData('settings.json.damaged-1')]).toEqual([
      { cues, music: true },
      text,
    ]);
  });
});

test('files of a newer version are left as they are, and play goes on', () => {
  const newer = '{"version":2,"music":"loud"}';
  for (const name of ['settings.json', 'daily.json']) writeData(name, newer);
  const store = new Store();
  store.saveSound({ music: true });
  expect(store.saveDay('2027-01-01', [600])).toBe(true);
  expect([readData('settings.json'), readData('daily.json')]).toEqual([newer, newer]);
});
