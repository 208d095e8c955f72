import { spawn } from '@lydell/node-pty';
import xterm from '@xterm/headless';
import { expect, onTestFinished } from 'vitest';
import { numbersIn } from '../../source/engine/round/range.js';
import { isWindows, needsUnix } from './needs.js';
import { cli, environment, onFixedClock } from './program.js';
import { onAllOutput } from './pty-output.js';

/** Windows redraws what a program writes, so only a test that reads no more than the text runs there. */
export function openPty(
  file,
  args,
  { columns = 80, rows = 24, env = {}, readsOnlyText = false } = {},
) {
  if (!readsOnlyText) needsUnix('a pty that passes every byte unchanged');
  const terminal = new xterm.Terminal({ cols: columns, rows, allowProposedApi: true });
  const name = env.TERM ?? 'xterm-256color';
  const pty = spawn(file, args, { name, cols: columns, rows, env: environment(env) });
  let output = '';
  let isRunning = true;
  onAllOutput(pty, (data) => {
    output += data;
    terminal.write(data);
  });
  const ended = new Promise((resolve) => {
    pty.onExit(({ exitCode, signal }) => {
      isRunning = false;
      terminal.write('', () => resolve(signal ? `signal ${signal}` : exitCode));
    });
  });
  onTestFinished(async () => {
    if (isRunning) pty.kill(isWindows ? undefined : 'SIGKILL');
    await ended;
  });

  /** The active buffer, scrollback included. */
  function screen() {
    const buffer = terminal.buffer.active;
    const line = (_, row) => buffer.getLine(row).translateToString(true);
    return Array.from({ length: buffer.length }, line).join('\n');
  }

  return {
    pty,
    ended,
    screen,
    output: () => output,
    isAlternate: () => terminal.buffer.active.type === 'alternate',
    isCursorShown: () => output.lastIndexOf('\x1b[?25h') >= output.lastIndexOf('\x1b[?25l'),
    isWrapping: () => terminal.modes.wraparoundMode,
    isMarkingPastes: () => terminal.modes.bracketedPasteMode,
    /** The cursor's row, cut in two at the cursor. */
    aroundCursor() {
      const { baseY, cursorX, cursorY } = terminal.buffer.active;
      const line = terminal.buffer.active.getLine(baseY + cursorY);
      return [line.translateToString(false, 0, cursorX), line.translateToString(false, cursorX)];
    },
    /** The columns in which the rows of a framed page end. */
    rightEdges() {
      const buffer = terminal.buffer.active;
      const edge = (_, row) =>
        numbersIn({ min: 0, max: terminal.cols - 1 }).findLast((x) =>
          buffer.getLine(row).getCell(x).getChars().trim(),
        );
      return [...new Set(Array.from({ length: terminal.rows }, edge))];
    },
    /** Output from some other program. */
    scribble: (text) => terminal.write(text),
    type: (keys) => pty.write(keys),
    /** As a terminal would: with marks, if the program has asked for them. */
    paste: (text) =>
      pty.write(terminal.modes.bracketedPasteMode ? `\x1b[200~${text}\x1b[201~` : text),
    sees: (text) => expect.poll(screen).toMatch(text),
    resize(newColumns, newRows) {
      terminal.resize(newColumns, newRows);
      pty.resize(newColumns, newRows);
    },
  };
}

/** The built program in a real terminal. */
export function openGame(args, options = {}) {
  return openPty(process.execPath, [...onFixedClock, cli, ...args], options);
}

/** An interactive shell with job control, in which `$NODE $CLI` runs the game. */
export async function openShell(env = {}) {
  const shell = openPty('/bin/bash', ['--norc', '--noprofile', '--noediting'], {
    env: {
      PATH: '/usr/bin:/bin',
      PS1: 'ready> ',
      HISTFILE: '',
      NODE: process.execPath,
      CLI: cli,
      ...env,
    },
  });
  await shell.sees('ready>');
  return shell;
}
