// biome-ignore lint/style/noRestrictedImports: the benchmark runs only on Linux
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { stripVTControlCharacters } from 'node:util';
import { spawn } from '@lydell/node-pty';

export const cli = fileURLToPath(new URL('../../dist/cli.js', import.meta.url));
const probe = fileURLToPath(new URL('probe.cjs', import.meta.url));

const scratch = mkdtempSync(join(tmpdir(), 'guess-bench-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

export const newFolder = () => mkdtempSync(join(scratch, 'run-'));

export function percentile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];
}

/** Node in a pty. The environment is bare: some variables double Node's own start-up. */
export function launch(args, env = {}, [cols, rows] = [80, 24]) {
  const fullEnv = { PATH: process.env.PATH, GUESS_HOME: newFolder(), ...env };
  const startedAt = performance.now();
  const options = { name: 'xterm-256color', cols, rows, env: fullEnv };
  const pty = spawn(process.execPath, args, options);
  let output = '';
  let check = () => {};
  pty.onData((data) => {
    output += data;
    check();
  });
  const exited = new Promise((resolve) => pty.onExit(() => resolve(performance.now())));

  return {
    pid: pty.pid,
    startedAt,
    exited,
    output: () => output,
    press(key) {
      output = '';
      pty.write(key);
    },
    shown: (text) =>
      new Promise((resolve, reject) => {
        const timer = setTimeout(() => reject(new Error(`never shown: ${text}`)), 10_000);
        check = () => {
          const now = performance.now();
          if (!stripVTControlCharacters(output).includes(text)) return;
          clearTimeout(timer);
          resolve(now);
        };
        check();
      }),
    stop() {
      pty.kill('SIGTERM');
      return exited;
    },
  };
}

/** Milliseconds from spawning until `text` is drawn or, without it, until the process ends. */
export async function startUpTime({ args, env, text }) {
  const run = launch(args, env);
  const end = await (text ? run.shown(text) : run.exited);
  if (text) await run.stop();
  return end - run.startedAt;
}

/** Milliseconds from each key to the text that it should bring. */
export async function keyTimes(run, steps) {
  const times = [];
  for (const [key, text] of steps) {
    const pressedAt = performance.now();
    run.press(key);
    times.push((await run.shown(text)) - pressedAt);
    await pause(25);
  }
  return times;
}

export async function peakMegabytes({ args, env, size }, use = (run) => run.exited) {
  const file = join(newFolder(), 'peak');
  await use(launch(['--require', probe, ...args], { ...env, PROBE_FILE: file }, size));
  return (Number(readFileSync(file, 'utf8')) * 1024) / 1e6;
}

function cpuMilliseconds(pid) {
  const nanoseconds = readdirSync(`/proc/${pid}/task`).map((thread) =>
    Number.parseInt(readFileSync(`/proc/${pid}/task/${thread}/schedstat`, 'utf8'), 10),
  );
  return nanoseconds.reduce((sum, each) => sum + each) / 1e6;
}

export async function idleCost(run, seconds) {
  // V8 shrinks its heap once, about eight seconds after the last activity.
  await pause(12_000);
  const [cpuBefore, outputBefore] = [cpuMilliseconds(run.pid), run.output().length];
  await pause(seconds * 1000);
  return { cpu: cpuMilliseconds(run.pid) - cpuBefore, bytes: run.output().length - outputBefore };
}
