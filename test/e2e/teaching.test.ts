import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { positionOf } from '../../source/engine/round/board.js';
import { newRound, outcomeOf, withGuess } from '../../source/engine/round/round.js';
import { readData, recordFiles, writeData } from '../support/data.js';
import { newFolder } from '../support/folders.js';
import { needs, needsUnix } from '../support/needs.js';
import { cli, environment } from '../support/program.js';
import { openShell } from '../support/pty.js';
import { gameOf } from '../support/puzzles.js';

const manual = readFileSync(new URL('../../docs/teaching.md', import.meta.url), 'utf8');

function pathWithGuess() {
  needsUnix('a shell script to stand for the game');
  const folder = newFolder();
  writeFileSync(join(folder, 'guess'), '#!/bin/sh\nexec "$NODE" "$CLI" "$@"\n', { mode: 0o755 });
  return `${folder}:/usr/bin:/bin`;
}

/** Runs a program that can find `guess` on its PATH. */
function outputOf(program, script) {
  const { status, stdout } = spawnSync(program, ['-c', script], {
    env: environment({
      PATH: pathWithGuess(),
      HOME: process.env.GUESS_HOME,
      NODE: process.execPath,
      CLI: cli,
    }),
    encoding: 'utf8',
    timeout: 25_000,
  });
  expect(status).toBe(0);
  return stdout;
}

/** Each row of the lesson: the round that it names, and what the pupil types to start it. */
const steps = [...manual.matchAll(/^\| \d+ \| (.*?) \| (.*?) \|/gm)].map(([, round, start]) => ({
  round,
  keys: start
    .replaceAll('`', '')
    .split(', then ')
    .map((line) => `${line.replace(/( and )?Enter$/, '')}\r`),
}));

/** Plays the round on the screen by halving, until it asks a question or ends. */
async function playByHalving(shell) {
  let [, min, max] = /between (\d+) and (\d+)/.exec(shell.screen()).map(Number);
  for (let ordinal = 1; ; ordinal++) {
    const guess = Math.floor((min + max) / 2);
    const row = new RegExp(`│ +${ordinal} +${guess} ([▲▼★])`);
    shell.type(`${guess}\r`);
    await shell.sees(row);
    if (/You (win|lose)/.test(shell.screen())) return;
    if (row.exec(shell.screen())[1] === '▲') min = guess + 1;
    else max = guess - 1;
  }
}

test('the lesson can be followed from start to end in one terminal', async () => {
  const shell = await openShell({ PATH: pathWithGuess() });
  expect(steps).toHaveLength(8);
  for (const { round, keys } of steps) {
    for (const line of keys) {
      if (line.startsWith('guess')) await shell.sees(/ready>\s*$/);
      shell.type(line);
    }
    if (round === 'None') break;
    await shell.sees(new RegExp(`· ${round}.*Pick a number.*╰─ \\w`, 's'));
    if (round === 'Puzzle 1') {
      shell.type('1\r');
      await shell.sees("You can't win now");
      shell.type('u\r\x1b');
      await shell.sees('· Puzzles');
      shell.type('\r');
      await shell.sees('Pick a number');
    }
    await playByHalving(shell);
    if (round === 'Puzzle 3') {
      shell.type('\x1b[H');
      for (const seen of [
        '7 numbers lower',
        '3 numbers lower',
        '1 number lower',
        'the only number',
      ]) {
        await shell.sees(seen);
        shell.type('\x1b[B');
      }
      await shell.sees('1 + 2 + 4 + 8 = 15');
    }
  }
  await shell.sees(/ready>\s*$/);
  const { solved } = JSON.parse(readData('puzzles.json'));
  expect(solved).toEqual({ 1: 'alone', 2: 'alone', 3: 'alone', 4: 'alone', 5: 'alone' });
});

test.each([
  [6, 'down', 'won'],
  [6, 'up', 'lost'],
  [7, 'down', 'lost'],
  [7, 'up', 'lost'],
])('in puzzle %i the middle, rounded %s, has %s', (number, way, outcome) => {
  const rounded = way === 'up' ? Math.ceil : Math.floor;
  for (let seed = 0; seed < 16; seed++) {
    let round = newRound(gameOf(number).rules, { kind: 'dodging', seed });
    while (!outcomeOf(round.board)) {
      const { min, max } = positionOf(round.board).possible;
      round = withGuess(round, rounded((min + max) / 2));
    }
    expect(outcomeOf(round.board)).toBe(outcome);
  }
});

describe("the manual's loop over the class", () => {
  const script = [...manual.matchAll(/```sh\n(.*?)```/gs)].map(([, lines]) => lines).join('');

  test('tells who solved what alone', () => {
    writeData('class/pupil-1/puzzles.json', '{"solved":{"1":"alone","2":"helped"}}');
    writeData('class/pupil-2/rounds.jsonl', '');
    expect(outputOf('/bin/sh', script)).toBe(
      'pupil-1\nSolved alone: 1\nSolved with help: 2\npupil-2\nNo puzzles solved\n',
    );
  });

  test('says nothing of a pupil whose record it could not ask for', () => {
    writeData('class/pupil-1/puzzles.json', '{"solved":{"1":"alone"}}');
    expect(outputOf('/bin/sh', `guess() { false; }\n${script}`)).toBe('');
  });

  test('leaves out a pupil with a damaged file, every time', () => {
    writeData('class/pupil-1/puzzles.json', '{"solved":{"1":"alone"}');
    expect([outputOf('/bin/sh', script), outputOf('/bin/sh', script)]).toEqual(['', '']);
  });

  test('makes up no pupil before any has played', () => {
    expect([outputOf('/bin/sh', script), recordFiles()]).toEqual(['', []]);
  });
});

describe("the manual's Python program", () => {
  const [, program] = /```python\n(.*?)\n```/s.exec(manual);

  function winsOf(source) {
    // A version manager's stand-in would need the real PATH.
    const found = spawnSync('python3', ['-c', 'import sys; print(sys.executable)']);
    needs('python3', found.status === 0);
    return outputOf(String(found.stdout).trim(), source).split('You win!').length - 1;
  }

  test('wins with every seed, and records nothing', () => {
    expect(winsOf(program)).toBe(16);
    expect(recordFiles()).toEqual([]);
  });

  test('wins as often as the manual says without its "lower" branch', () => {
    const broken = program.replace(/ +elif .*a lower.*\n.*\n/, '');
    expect(manual).toContain(`wins for ${winsOf(broken)} of its 16 seeds`);
  });

  test('wins puzzle 5 as often as the manual says when it searches 0 to 1023', () => {
    const tooWide = program.replace('"4"', '"5"').replace('1, 100', '0, 1023');
    expect(manual).toContain(`wins puzzle 5 for ${winsOf(tooWide)} of 16 seeds`);
  });
});
