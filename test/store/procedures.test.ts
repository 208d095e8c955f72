import { spawnSync } from 'node:child_process';
import {
  chmodSync,
  chownSync,
  lstatSync,
  mkdirSync,
  readFileSync,
  symlinkSync,
  unlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { dateOf, dayNumber } from '../../source/engine/modes/calendar.js';
import { dailyRoundOn, dailyStreak } from '../../source/engine/modes/daily.js';
import { numbersIn } from '../../source/engine/round/range.js';
import { printLine } from '../../source/store/round-log.js';
import { Store } from '../../source/store/store.js';
import { dataPath, readData, recordFiles, writeData } from '../support/data.js';
import { newFolder } from '../support/folders.js';
import { needs, needsUnix } from '../support/needs.js';
import { findProgram } from '../support/program.js';

// These follow the procedures in docs/files.md.

const manual = readFileSync(new URL('../../docs/files.md', import.meta.url), 'utf8');
const today = '2026-12-25';

function dailyWon(daysAgo) {
  const date = dateOf(dayNumber(today) - daysAgo);
  const { rules, secret } = dailyRoundOn(date);
  const round = { mode: 'daily', date, rules, secret, guesses: [secret], outcome: 'won' };
  return printLine({ time: `${date}T12:00:00.000Z`, ...round, coached: false });
}

const logOf = (...daysAgo) => daysAgo.map((each) => `${dailyWon(each)}\n`).join('');

/** Makes the data file a link into another folder, and gives the link's target. */
function linkedFile(name, content) {
  needsUnix('links that anyone may make');
  const folder = newFolder();
  const target = join(folder, `synced ${name}`);
  writeFileSync(target, content);
  symlinkSync(target, dataPath(name));
  return target;
}

describe('joining two logs', () => {
  /** Gives the exit code. `before` is a line of shell to run first. */
  function runRecipe(before = '', name = 'sh', user = {}) {
    needsUnix('a shell');
    const shell = findProgram(name);
    needs(name, shell);
    const [, recipe] = /```sh\n(.*?)```/s.exec(manual);
    return spawnSync(shell, ['-c', `${before}\n${recipe}`], { cwd: dataPath('.'), ...user }).status;
  }

  /** Root may write any file, so it hands the folder to a user who may not. */
  function ordinaryUser() {
    if (process.getuid?.() !== 0) return {};
    const nobody = 65534;
    for (const name of ['.', ...recordFiles()]) chownSync(dataPath(name), nobody, nobody);
    return { uid: nobody, gid: nobody };
  }

  /** As BusyBox's tools do on a full disk: a file is cut short, a pipe is not, and the code is 0. */
  const cuttingShort = (tool) =>
    `${tool}() { if [ -p /dev/stdout ]; then command ${tool} "$@"; else command ${tool} "$@" | head -n 3; fi; }`;

  test.each([
    ['', '\n'],
    ['', '\r\n'],
    ['\ufeff', '\r\n'],
    ['', '\r'],
  ])('keeps each round once, in order, where one log has %j and %j', (start, ending) => {
    writeData('rounds.jsonl', logOf(3, 2, 0));
    writeData('other.jsonl', start + [3, 2, 1].map(dailyWon).join(ending));
    expect(runRecipe()).toBe(0);
    expect(readData('rounds.jsonl')).toBe(logOf(3, 2, 1, 0));
    expect(recordFiles()).toEqual(['other.jsonl', 'rounds.jsonl']);
    expect(dailyStreak(today, new Store().readDays())).toBe(4);
  });

  test('mends a log that has a round twice, given an empty other log', () => {
    writeData('rounds.jsonl', `${dailyWon(1)}\n${dailyWon(1)}\r${dailyWon(0)}\r\n`);
    writeData('other.jsonl', '');
    expect([runRecipe(), readData('rounds.jsonl')]).toEqual([0, logOf(1, 0)]);
  });

  test.each(['sh', 'bash', 'zsh'])(
    'in %s, works under set -C, even after a failed try',
    (shell) => {
      writeData('rounds.jsonl', logOf(1));
      writeData('other.jsonl', logOf(0));
      expect(runRecipe('cmp() { false; }', shell)).not.toBe(0);
      expect([runRecipe('set -C', shell), readData('rounds.jsonl')]).toEqual([0, logOf(1, 0)]);
    },
  );

  test('works on a machine that has no log yet', () => {
    writeData('other.jsonl', logOf(1, 0));
    expect([runRecipe(), readData('rounds.jsonl')]).toEqual([0, logOf(1, 0)]);
  });

  test.each([
    ['sh', '600', '022'],
    ['sh', '644', '077'],
    ['bash', '644', '077'],
    ['zsh', '644', '077'],
  ])('in %s, keeps mode %s under umask %s', (shell, mode, umask) => {
    writeData('rounds.jsonl', logOf(1));
    writeData('other.jsonl', logOf(0));
    chmodSync(dataPath('rounds.jsonl'), mode);
    expect(runRecipe(`umask ${umask}`, shell)).toBe(0);
    expect(readData('rounds.jsonl')).toBe(logOf(1, 0));
    expect((lstatSync(dataPath('rounds.jsonl')).mode & 0o777).toString(8)).toBe(mode);
  });

  test('leaves a link a link, and joins into its target', () => {
    const target = linkedFile('rounds.jsonl', logOf(2, 0));
    writeData('other.jsonl', logOf(1));
    expect(runRecipe()).toBe(0);
    expect(lstatSync(dataPath('rounds.jsonl')).isSymbolicLink()).toBe(true);
    expect(readFileSync(target, 'utf8')).toBe(logOf(2, 1, 0));
  });

  test.each([
    ['the disk is full', 'ulimit -f 1'],
    ['sort cuts its file short and exits 0', cuttingShort('sort')],
    ['awk cuts its file short and exits 0', cuttingShort('awk')],
    ...['touch', 'readlink', 'awk', 'cp', 'sort', 'cmp', 'rm', 'mv'].map((step) => [
      `${step} fails`,
      `${step}() { false; }`,
    ]),
  ])('changes neither log when %s, and can be run again', (_, trouble) => {
    const ten = numbersIn({ min: 1, max: 10 }).reverse();
    writeData('rounds.jsonl', logOf(...ten));
    writeData('other.jsonl', logOf(0));
    expect(runRecipe(trouble)).not.toBe(0);
    expect([readData('rounds.jsonl'), readData('other.jsonl')]).toEqual([logOf(...ten), logOf(0)]);
    expect([runRecipe(), readData('rounds.jsonl')]).toEqual([0, logOf(...ten, 0)]);
  });

  test('stops at a read-only log, and joins it once it can be written', () => {
    writeData('rounds.jsonl', logOf(1));
    writeData('other.jsonl', logOf(0));
    const user = ordinaryUser();
    chmodSync(dataPath('rounds.jsonl'), 0o444);
    expect(runRecipe('', 'sh', user)).not.toBe(0);
    expect(readData('rounds.jsonl')).toBe(logOf(1));
    chmodSync(dataPath('rounds.jsonl'), 0o644);
    expect([runRecipe('', 'sh', user), readData('rounds.jsonl')]).toEqual([0, logOf(1, 0)]);
    expect(recordFiles()).toEqual(['other.jsonl', 'rounds.jsonl']);
  });

  test('changes nothing when the other log is missing', () => {
    writeData('rounds.jsonl', logOf(0, 1));
    expect(runRecipe()).not.toBe(0);
    expect(readData('rounds.jsonl')).toBe(logOf(0, 1));
  });
});

test("starting afresh by deleting a link's target keeps the link in use", () => {
  const target = linkedFile('puzzles.json', '{"solved":{"1":"alone"}}');
  unlinkSync(target);
  new Store().addSolved({ 2: 'alone' });
  expect(JSON.parse(readFileSync(target, 'utf8')).solved).toEqual({ 2: 'alone' });
});

test('while a drive is unmounted, only a link into a folder on it is not taken for no records', () => {
  needsUnix('links that anyone may make');
  const [intoFolder, toTop] = manual.match(/\/mnt\/[\w/.]+/g).map(dataPath);
  mkdirSync(dirname(toTop), { recursive: true });
  symlinkSync(intoFolder, dataPath('rounds.jsonl'));
  expect(new Store().readDays()).toBe('unread');
  unlinkSync(dataPath('rounds.jsonl'));
  symlinkSync(toTop, dataPath('rounds.jsonl'));
  expect(new Store().readDays()).toEqual({});
});
