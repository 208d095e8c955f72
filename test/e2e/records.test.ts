import { mkdirSync, readdirSync, statSync, symlinkSync, unlinkSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { dailyRoundOn } from '../../source/engine/modes/daily.js';
import { limits } from '../../source/store/formats.js';
import {
  dataPath,
  everyNumber,
  loggedRounds,
  readData,
  recordContents,
  recordFiles,
  useSampleData,
  writeData,
} from '../support/data.js';
import { newFolder } from '../support/folders.js';
import { needsLinux, needsUnix } from '../support/needs.js';
import { faultFile, onFixedClock, runProgram, startProgram } from '../support/program.js';
import { openGame } from '../support/pty.js';

const scoreFile = 'scores/high_score.txt';
const wins = (count) => Array(count).fill(everyNumber).join('y\n');

function lastScore(lines) {
  const line = lines.findLast((each) => each.startsWith('Score: '));
  return line.match(/\d+/g).map(Number);
}

test('a finished round is logged with all that stats need', async () => {
  await runProgram(['custom', '--max=2', '--guesses=1', '--coach'], '1\n');
  const [round] = loggedRounds();
  expect(round).toEqual({
    version: 1,
    time: expect.stringMatching(/^\d{4}-.*Z$/),
    mode: 'custom',
    rules: { min: 1, max: 2, guesses: 1, hints: true },
    secret: expect.toBeOneOf([1, 2]),
    guesses: [1],
    outcome: round.secret === 1 ? 'won' : 'lost',
    coached: true,
  });
});

test('a seeded game writes nothing', async () => {
  await runProgram(['arcade', '--seed', 'a'], '34\n');
  expect(recordFiles()).toEqual([]);
});

test('twenty games finishing at once are all recorded, and the best stands', async () => {
  const games = Array.from({ length: 20 }, () => startProgram(['arcade']));
  for (const game of games) await game.sees('Pick a number');
  for (const game of games) game.child.stdin.end(wins(3));
  const results = await Promise.all(games.map(({ ended }) => ended));

  const best = Math.max(...results.map(({ lines }) => lastScore(lines)[0]));
  expect(results.map(({ stderr }) => stderr).join('')).toBe('');
  expect(readData(scoreFile)).toBe(`${best}\n3\n`);
  expect(loggedRounds()).toHaveLength(60);
  expect(new Set(loggedRounds().map(({ run }) => run.id)).size).toBe(20);
});

test('a kill in mid-run leaves at least the score shown, and the next game saves', async () => {
  const game = startProgram(['arcade']);
  game.child.stdin.write(wins(500));
  await game.sees('Games: 5\n');
  game.child.kill('SIGKILL');
  const [shown] = lastScore((await game.ended).lines);
  expect(readData(scoreFile)).toMatch(/^\d+\n\d+\n$/);
  expect(Number.parseInt(readData(scoreFile), 10)).toBeGreaterThanOrEqual(shown);

  writeData(scoreFile, '');
  const next = await runProgram(['arcade'], wins(1));
  expect(readData(scoreFile)).toBe(`${lastScore(next.lines)[0]}\n1\n`);
});

test('on the full screen, a win is saved before the next key', async () => {
  const game = openGame(['custom', '--max=2', '--guesses=1'], { readsOnlyText: true });
  await game.sees('Pick a number');
  game.type('1\r\x03');
  expect(await game.ended).toBe(130);
  expect(loggedRounds()).toHaveLength(1);
});

test('a folder that cannot be made gives one notice for each file, and play goes on', async () => {
  writeData('file', '');
  const env = { GUESS_HOME: dataPath('file/\x1b[2J') };
  const { lines, stderr, code } = await runProgram(['arcade'], wins(2), { env });
  expect([lastScore(lines)[1], code]).toEqual([2, 0]);
  expect(stderr).toMatch(
    /^guess: Cannot save high_score.txt \(.*\ufffd\[2J.scores\nguess: Cannot save rounds.*\n$/,
  );
});

test('after the last board, the notice is on the normal screen', async () => {
  mkdirSync(dataPath('rounds.jsonl'));
  const game = openGame([]);
  game.type('1\r'.repeat(5));
  expect(await game.ended).toBe(0);
  expect(game.screen()).toMatch(
    /! Round not saved[\s\S]* menu[\s\S]*guess: Cannot save rounds.jsonl/,
  );
});

test("the full screen's exit says only what became of a damaged file", async () => {
  writeData('settings.json', '{"torn');
  writeData('puzzles.json', '{"torn');
  const game = openGame(['menu'], { columns: 200 });
  await game.sees('damaged');
  game.type('\x14\x03');
  expect(await game.ended).toBe(130);
  expect(game.screen().match(/\S+ is damaged, and (is left|the original is kept)/g)).toEqual([
    'puzzles.json is damaged, and is left',
    'settings.json is damaged, and the original is kept',
  ]);
});

test('plain mode tells of a damaged file as it is read, and again as it is replaced', async () => {
  writeData(scoreFile, '500\n60\nx\n');
  const { stderr, stdout } = await runProgram(['arcade'], wins(2));
  expect(stderr).toMatch(/^.* is left as it is in .*\n.* the original is kept as .*\n$/);
  expect(stdout).not.toContain('New high score');
});

test('plain mode tells a person of every round that is not saved, and names the trouble once', async () => {
  mkdirSync(dataPath('rounds.jsonl'));
  const game = openGame(['custom', '--max=2', '--guesses=1', '--plain'], { rows: 60 });
  await game.sees('Pick a number');
  game.type('1\rmaybe\ry\r1\rn\r');
  expect(await game.ended).toBe(0);
  expect(game.screen().match(/guess: Cannot save|Round not saved/g)).toEqual([
    'guess: Cannot save',
    'Round not saved',
    'Round not saved',
  ]);
});

test('a full disk gives one notice', async () => {
  needsLinux('/dev/full');
  symlinkSync('/dev/full', dataPath('rounds.jsonl'));
  const { stderr, code } = await runProgram(['arcade'], wins(2));
  expect([stderr, code]).toEqual([
    `guess: Cannot save rounds.jsonl (disk full) in ${process.env.GUESS_HOME}\n`,
    0,
  ]);
});

test('a write that fails leaves the old record and no litter', async () => {
  needsUnix('a limit on the size of files');
  writeData(scoreFile, '1\n9\n');
  const node = ['/bin/sh', '-c', 'ulimit -f 0; exec "$@"', 'sh', process.execPath];
  const { stderr, code } = await runProgram(['arcade'], wins(2), { node });
  expect([stderr.match(/\S+ \(.*\)/g), code]).toEqual([
    ['high_score.txt (file size limit)', 'rounds.jsonl (file size limit)'],
    0,
  ]);
  expect(readData(scoreFile)).toBe('1\n9\n');
  expect(readdirSync(dataPath('scores'))).toEqual(['high_score.txt']);
});

test.each([
  [{ GUESS_HOME: '' }, '.local/share/guess-the-number'],
  [{ GUESS_HOME: '', XDG_DATA_HOME: 'relative' }, '.local/share/guess-the-number'],
  [{ GUESS_HOME: 'games' }, 'games'],
  [{ GUESS_HOME: '~/games' }, 'games'],
])('with %j the files are in ~/%s, wherever the game is started', async (env, folder) => {
  needsLinux('the XDG folders');
  const [HOME, cwd] = [newFolder(), newFolder()];
  await runProgram(['arcade'], wins(1), { env: { ...env, HOME }, cwd });
  expect(readdirSync(join(HOME, folder))).toEqual(
    expect.arrayContaining(['rounds.jsonl', 'scores']),
  );
  expect(readdirSync(cwd)).toEqual([]);
});

test('guess stats prints the record', async () => {
  useSampleData();
  writeData('rounds.jsonl', `${readData('rounds.jsonl')}{"torn`);
  const { stdout } = await runProgram(['stats'], '', { env: { TZ: 'UTC' } });
  // The daily streak is the one figure that depends on today's date.
  const text = stdout.replace(/^(Daily +1 +1 +)[01]/m, '$1N').replace(/\nFiles\n[\s\S]*/, '');
  expect(text).toMatchSnapshot();
  expect(stdout).toContain(dataPath('rounds.jsonl'));
});

test('guess stats --json has totals before anything is played', async () => {
  const { stdout, code } = await runProgram(['stats', '--json']);
  expect(JSON.parse(stdout)).toMatchObject({ played: 0, won: 0, highScore: null, modes: [] });
  expect(code).toBe(0);
});

describe.each([[[]], [['--json']]])('guess stats %j', (flags) => {
  /** A second run must say the same as the first, and neither may change a file. */
  async function statsWith(file, content) {
    useSampleData();
    unlinkSync(dataPath(file));
    if (content === undefined) mkdirSync(dataPath(file));
    else writeData(file, content);
    const before = recordContents();
    const first = await runProgram(['stats', ...flags]);
    expect(await runProgram(['stats', ...flags])).toEqual(first);
    expect(recordContents()).toEqual(before);
    return first;
  }

  test.each([
    ['rounds.jsonl', undefined, /High score: 2 points|"points": 2/],
    ['rounds.jsonl', '{"torn', /High score: 2 points|"points": 2/],
    ['daily.json', '{"days":{', /10 rounds played|"played": 10/],
    ['puzzles.json', '{"solved":{}', /10 rounds played|"played": 10/],
    ['daily.json', undefined, /10 rounds played|"played": 10/],
    [scoreFile, 'lots', /10 rounds played|"played": 10/],
    ['puzzles.json', '{"version":2}', /10 rounds played|"played": 10/],
  ])('cannot read %s as %j, so it prints the rest and fails', async (file, content, rest) => {
    const { stdout, stderr, code } = await statsWith(file, content);
    expect([stdout, code]).toEqual([expect.stringMatching(rest), 1]);
    expect(stderr.split('\n')).toEqual([expect.stringContaining(basename(file)), '']);
  });

  test.each([
    ['rounds.jsonl', '\n'],
    ['puzzles.json', '{"solved":{"1":"perhaps"}}'],
    [scoreFile, ''],
    ['settings.json', undefined],
  ])('does not fail for %s as %j', async (file, content) => {
    expect((await statsWith(file, content)).code).toBe(0);
  });
});

test.each([
  ['home/rounds.jsonl', 'drive/games/rounds.jsonl', 'rounds.jsonl'],
  ['home/scores', 'drive/games', 'high_score.txt'],
  ['home', 'drive/games', 'rounds.jsonl'],
])(
  'with %s linked to %s, no record is used until the drive is back',
  async (link, target, file) => {
    needsUnix('links that anyone may make');
    for (const folder of ['drive', dirname(link)]) mkdirSync(dataPath(folder), { recursive: true });
    symlinkSync(dataPath(target), dataPath(link));
    const env = { GUESS_HOME: dataPath('home') };
    const cause = `${file} (a link leads to a missing folder)`;

    const stats = await runProgram(['stats'], '', { env });
    expect([stats.code, stats.stderr]).toEqual([
      1,
      expect.stringContaining(`Cannot read ${cause}`),
    ]);
    expect(stats.stdout).toContain('could not be read');
    const game = await runProgram(['arcade'], wins(1), { env });
    expect([game.code, game.stderr]).toEqual([0, expect.stringContaining(`Cannot save ${cause}`)]);
    expect(readdirSync(dataPath('drive'))).toEqual([]);

    mkdirSync(dataPath('drive/games'));
    expect(await runProgram(['stats'], '', { env })).toMatchObject({ code: 0, stderr: '' });
    expect(await runProgram(['arcade'], wins(1), { env })).toMatchObject({ code: 0, stderr: '' });
    expect(readdirSync(dataPath('drive/games'))).toContain(file);
  },
);

describe('with no home folder', () => {
  function homeless() {
    const file = join(newFolder(), 'no-home.cjs');
    writeFileSync(
      file,
      "const os = require('os'); os.homedir = os.userInfo = () => { throw new Error('no home'); };",
    );
    return [process.execPath, '--require', file];
  }

  test('the game plays, and says once that it cannot save', async () => {
    const { stderr, code } = await runProgram(['arcade'], wins(2), {
      node: homeless(),
      env: { GUESS_HOME: '' },
    });
    expect([stderr, code]).toEqual([
      'guess: Cannot save: there is no home folder, so set GUESS_HOME\n',
      0,
    ]);
  });

  test('it saves in GUESS_HOME', async () => {
    const { stderr } = await runProgram(['arcade'], wins(1), { node: homeless() });
    expect([stderr, loggedRounds().length]).toEqual(['', 1]);
  });
});

test('a later save clears the temporary files of a killed game, and no others', async () => {
  for (const name of [
    `${scoreFile}.tmp-1798185600a1b2c3`,
    'daily.json.tmp-1798185600a1b2c3',
    'daily.json.tmp-mine',
  ]) {
    writeData(name, '1');
  }
  // Some versions of Node abort in rmSync, for a Windows user with a name like José.
  const fault = faultFile("require('fs').rmSync = () => process.abort();");
  writeData('cache/code.bin.1', '');
  const node = [process.execPath, '--require', fault, ...onFixedClock];
  expect(await runProgram([], '1\n'.repeat(5), { node })).toMatchObject({ code: 0 });
  expect(readdirSync(dataPath('cache'))).toEqual(['code.bin']);
  expect(recordFiles()).toEqual(['daily.json.tmp-mine', 'rounds.jsonl', 'scores']);
});

test("it saves in a folder that cannot be made again, as a drive's root on Windows", async () => {
  const fault = faultFile(
    `const fs = require('fs');
    const { mkdirSync } = fs;
    fs.mkdirSync = (path, options) => {
      if (path !== process.env.GUESS_HOME) return mkdirSync(path, options);
      throw Object.assign(new Error('refused'), { code: 'EPERM' });
    };`,
  );
  const node = [process.execPath, '--require', fault, ...onFixedClock];
  const { secret } = dailyRoundOn('2027-01-01');
  const { stderr } = await runProgram(['daily'], `${secret}\n`, { node });
  expect([stderr, recordFiles()]).toEqual(['', ['daily.json', 'rounds.jsonl']]);
});

test('every folder that the game makes is private', async () => {
  needsLinux('the XDG folders and their modes');
  const HOME = newFolder();
  await runProgram(['arcade'], everyNumber, { env: { HOME, GUESS_HOME: '' } });
  const modes = readdirSync(HOME, { recursive: true })
    .map((name) => statSync(join(HOME, name)))
    .filter((stats) => stats.isDirectory())
    .map(({ mode }) => mode & 0o777);
  expect(modes).toEqual(Array(6).fill(0o700));
});

test.each([',', '['])(
  'the largest file of %s is refused with under 1 GB of memory',
  async (sign) => {
    needsLinux('a cap on memory');
    writeData('puzzles.json', sign.repeat(limits.fileBytes));
    const node = ['/bin/sh', '-c', 'ulimit -d 976000; exec "$@"', 'sh', process.execPath];
    expect(await runProgram(['stats'], '', { node })).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('puzzles.json is damaged'),
    });
  },
);
