import { cpus } from 'node:os';
import { longLog, soundOn } from './fixtures.js';
import {
  cli,
  idleCost,
  keyTimes,
  launch,
  newFolder,
  peakMegabytes,
  percentile,
  startUpTime,
} from './measure.js';

const prompt = 'Pick a number';

/** What the game promises. Every other limit is a guard, set by the rule in docs/benchmark.md. */
const goals = { firstFrame: 3.5, plainPrompt: 2.4, key: 16 };

function report(name, value, unit, target, detail = '') {
  const isMet = value <= target;
  if (!isMet) process.exitCode = 1;
  const figure = `${value.toFixed(2)}${unit}`.padStart(12);
  const limit = `≤ ${target}${unit}`.padEnd(10);
  console.log(`${name.padEnd(42)}${figure}  ${limit} ${isMet ? 'met   ' : 'MISSED'} ${detail}`);
}

const bareNode = { args: ['-e', '0'] };

/** A machine's speed drifts, so each time is compared with bare Node's in the same turn. */
async function compareWithNode(cases, runs) {
  const times = new Map([bareNode, ...cases].map((each) => [each, []]));
  for (let run = 0; run < runs; run++) {
    for (const [each, list] of times) list.push(await startUpTime(each));
  }
  const median = (each) => percentile(times.get(each), 0.5);
  console.log(`node -e 0 takes ${median(bareNode).toFixed(1)} ms`);
  for (const each of cases) {
    const multiples = times.get(each).map((time, run) => time / times.get(bareNode)[run]);
    const detail = `${median(each).toFixed(0)} ms`;
    report(each.name, percentile(multiples, 0.5), '×', each.target, detail);
  }
}

/** The same case, in a data folder where an earlier run has left its code cache. */
async function cached(each) {
  const again = { ...each, env: { GUESS_HOME: newFolder(), ...each.env } };
  await startUpTime(again);
  return again;
}

async function startUp() {
  const bare = { name: 'guess', args: [cli], text: prompt };
  const seeded = { name: 'guess --seed a', args: [cli, '--seed', 'a'], text: prompt };
  const plain = { name: 'guess --plain', args: [cli, '--plain'], text: prompt };
  const firstRun = (each, target) => ({ ...each, name: `No cache, ${each.name}`, target });
  await compareWithNode(
    [
      await cached({ ...bare, target: goals.firstFrame }),
      await cached({ ...bare, name: 'guess, sound on', env: soundOn(), target: goals.firstFrame }),
      await cached({ ...seeded, target: 4.4 }),
      await cached({ name: 'guess menu', args: [cli, 'menu'], text: 'How to play', target: 3.7 }),
      await cached({ ...plain, target: goals.plainPrompt }),
      firstRun(bare, 6.3),
      firstRun(seeded, 7.2),
      firstRun(plain, 4),
    ],
    21,
  );
}

/** Typing, correcting and submitting, each with text that only its own frame brings. */
const typing = Array.from({ length: 50 }, () => [
  ['4', '› 4_'],
  ['2', '› 42_'],
  ['\x7f', '› 4_'],
  ['x', '› 4x_'],
  ['\r', '› _'],
]).flat();

/** Misses that count, each with a new frame of history, odds and number line. */
const guessing = Array.from({ length: 40 }, (_, index) => [
  [String(index + 100), `› ${index + 100}_`],
  ['\r', '› _'],
]).flat();

async function play(name, { args = [], env = {}, size, keys = typing }) {
  const bareMemory = await peakMegabytes(bareNode);
  const usual = await cached({ args: [cli, ...args], env, text: '› _' });
  let times;
  const memory = await peakMegabytes({ ...usual, size }, async (run) => {
    await run.shown('› _');
    times = await keyTimes(run, keys);
    await run.stop();
  });
  const median = `median ${percentile(times, 0.5).toFixed(1)} ms`;
  report(`Key to screen p95, ${name}`, percentile(times, 0.95), ' ms', goals.key, median);
  report(`Peak memory, ${name}`, memory / bareMemory, '×', 2.3, `${memory.toFixed(0)} MB`);
}

/** Safe or not, every guess makes the opponent and the coach consult the solver. */
const puzzling = Array.from({ length: 10 }, () => [
  ...[50, 75, 60, 40, 55, 58, 20, 90, 52].flatMap((guess) => [
    [String(guess), `› ${guess}_`],
    ['\r', '› _'],
  ]),
  ['1\r', 'Play again?'],
  ['y\r', 'Safe guesses'],
]).flat();

async function puzzle() {
  const openings = [];
  for (let each = 0; each < 5; each++) {
    const run = launch([cli, 'puzzles', '--coach']);
    await run.shown('Overshoot');
    const [, opening] = await keyTimes(run, [
      ['15', '› 15'],
      ['\r', 'Safe guesses'],
    ]);
    openings.push(opening);
    await run.stop();
  }
  report('Opening puzzle 15', percentile(openings, 0.5), ' ms', 75);
  await play('puzzle 15, coach on', { args: ['puzzles', '15', '--coach'], keys: puzzling });
}

/** Plays a round from one paste, and then steps back through its last ten guesses, ten times. */
async function stepTimes(args, guesses) {
  const { env } = await cached({ args: [cli, ...args], text: '› _' });
  const run = launch([cli, ...args], env);
  await run.shown('› _');
  run.press(`\x1b[200~${guesses.join('\r')}\r\x1b[201~`);
  await run.shown('look back');
  const back = Array(10).fill(['\x1b[A', 'Looking back']);
  const times = await keyTimes(
    run,
    Array(10)
      .fill([...back, ['\x1b[F', 'You ']])
      .flat(),
  );
  await run.stop();
  return times;
}

async function lookingBack() {
  const rounds = [
    await stepTimes(['arcade', '--seed', 'a'], [...Array(9999).fill(1), 34]),
    await stepTimes(['puzzles', '15'], [50, 75, 60, 40, 55, 58, 20, 90, 52, 1]),
  ];
  const [long, liar] = rounds.map((times) => percentile(times, 0.95));
  const detail = `10,000 guesses ${long.toFixed(1)} ms, puzzle 15 ${liar.toFixed(1)} ms`;
  report('Key to screen p95, looking back', Math.max(long, liar), ' ms', goals.key, detail);
}

async function stats() {
  const env = longLog(100_000);
  const each = await cached({ name: 'guess stats', args: [cli, 'stats'], env, target: 18.8 });
  const starts = [
    { name: 'guess', args: [cli], text: prompt, target: goals.firstFrame },
    // Both parse every daily in the log, and this one has ten thousand.
    { name: 'guess menu', args: [cli, 'menu'], text: 'How to play', target: 8.1 },
    { name: 'guess daily', args: [cli, 'daily'], text: 'Daily', target: 8 },
  ];
  const cases = [each];
  for (const start of starts) cases.push(await cached({ ...start, env }));
  await compareWithNode(
    cases.map((one) => ({ ...one, name: `${one.name}, 100,000 rounds` })),
    15,
  );
  report('Peak memory, guess stats', await peakMegabytes(each), ' MB', 87);
}

async function idle() {
  const run = launch([cli]);
  await run.shown(prompt);
  const { cpu, bytes } = await idleCost(run, 5);
  await run.stop();
  report('CPU in 5 idle seconds', cpu, ' ms', 1);
  report('Output in 5 idle seconds', bytes, ' B', 0);
}

/** Four misses in Classic, whose secret is 84. */
const classicRound = [50, 75, 88, 81].flatMap((guess) => [
  [String(guess).charAt(0), `› ${String(guess).charAt(0)}_`],
  [String(guess).charAt(1), `› ${guess}_`],
  ['\r', '› _'],
]);

/** Each number is typed and rubbed out again, so that every key recolours the whole grid. */
const probing = Array.from({ length: 60 }, (_, index) => String(30 + index)).flatMap((number) => [
  [number.charAt(0), `› ${number.charAt(0)}_`],
  [number.charAt(1), `› ${number}_`],
  ['\x15', '› _'],
]);

async function keys() {
  const coached = {
    args: ['custom', '--max=1000000000', '--guesses=100', '--coach'],
    keys: guessing,
  };
  await play('guess', {});
  await play('sound on', { env: soundOn() });
  await play('coach on', coached);
  await play('200×50', { size: [200, 50] });
  await play('200×50, coach on', { ...coached, size: [200, 50] });
  await play('200×50, coached grid', {
    args: ['--seed', 'a', '--coach'],
    size: [200, 50],
    keys: [...probing, ...classicRound],
  });
}

const parts = { 'start-up': startUp, keys, puzzle, 'look-back': lookingBack, stats, idle };
const asked = process.argv.slice(2);

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0].model}`);
for (const name of asked.length > 0 ? asked : Object.keys(parts)) await parts[name]();
