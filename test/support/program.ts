import { spawn } from 'node:child_process';
import { existsSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished } from 'vitest';
import { newFolder } from './folders.js';

export const cli = fileURLToPath(new URL('../../dist/cli.js', import.meta.url));

/** Node's arguments for a clock that does not depend on the day. */
export const onFixedClock = [
  '--require',
  fileURLToPath(new URL('fixed-clock.cjs', import.meta.url)),
];

/** A file for Node's `--require`, whose code breaks something before the program starts. */
export function faultFile(code) {
  const file = join(newFolder(), 'fault.cjs');
  writeFileSync(file, code);
  return file;
}

/** The PATH is an empty folder, so the game finds no player and cannot reach the speakers. */
export function environment(extra = {}) {
  const { GUESS_HOME, SystemRoot = '' } = process.env;
  return { PATH: newFolder(), GUESS_HOME, SystemRoot, ...extra };
}

/** The built program, over pipes. */
export function startProgram(
  args,
  { env = {}, cwd = undefined, node = [process.execPath, ...onFixedClock] } = {},
) {
  const child = spawn(node[0], [...node.slice(1), cli, ...args], { env: environment(env), cwd });
  onTestFinished(() => void child.kill('SIGKILL'));
  const output = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr']) {
    child[stream].setEncoding('utf8').on('data', (text) => {
      output[stream] += text;
    });
  }
  // The game may end before it has read everything.
  child.stdin.on('error', () => {});
  const lines = () => output.stdout.split('\n').slice(0, -1);
  const ended = new Promise((resolve) => {
    child.on('close', (code) => resolve({ ...output, lines: lines(), code }));
  });

  return {
    child,
    ended,
    lines,
    sees: (text) => expect.poll(() => output.stdout).toContain(text),
    /** Sends a line and returns the first line of the reply. */
    async ask(line) {
      const before = lines().length;
      child.stdin.write(`${line}\n`);
      await expect.poll(() => lines().length).toBeGreaterThan(before + 1);
      return lines()[before];
    },
  };
}

export function runProgram(args, input = '', options = {}) {
  const program = startProgram(args, options);
  program.child.stdin.end(input);
  return program.ended;
}

export const findProgram = (name) =>
  (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, name))
    .find(existsSync);
