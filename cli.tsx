#!/usr/bin/env node
import { randomUUID } from 'node:crypto';
import { type Command, toCommand } from './source/command/command.js';
import { checkSpellings, type Flags, flagTypes } from './source/command/flags.js';
import { UsageError } from './source/command/usage-error.js';
import type { PlayerAction } from './source/engine/flow/actions.js';
import { initialState } from './source/engine/flow/transition.js';
import { printable } from './source/engine/round/messages.js';
import { seedRandom } from './source/engine/round/random.js';
import { printStats } from './source/plain/print-stats.js';
import { runPlain } from './source/plain/run.js';
import { funnelExits } from './source/terminal/exits.js';
import { say, warn } from './source/terminal/output.js';
import { startFullScreen } from './source/ui/start.js';

async function readCommand(argv: readonly string[]): Promise<Command> {
  // Loading meow is a tenth of the start-up time, and bare `guess` has nothing to parse.
  if (argv.length === 0) return toCommand([], {});
  checkSpellings(argv);
  const { default: meow } = await import('meow');
  const { input, flags } = meow({
    importMeta: import.meta,
    pkg: { name: 'guess' },
    argv,
    flags: flagTypes,
    booleanDefault: undefined,
    autoHelp: false,
    autoVersion: false,
  });
  return toCommand(input, flags);
}

function canGoFullScreen({ stdin, stdout, env }: NodeJS.Process): boolean {
  return stdin.isTTY && stdout.isTTY && env.TERM !== 'dumb' && env.INK_SCREEN_READER !== 'true';
}

async function play(opening: PlayerAction, flags: Flags): Promise<void> {
  const state = initialState({
    random: seedRandom(flags.seed ?? randomUUID()),
    isPractice: flags.seed !== undefined,
    isCoachOn: flags.coach ?? false,
    hasHints: flags.hints ?? true,
  });
  if (flags.plain || !canGoFullScreen(process)) await runPlain(state, opening);
  else await startFullScreen(state, opening, flags);
}

async function run(command: Command): Promise<void> {
  if (command.name === 'print') say(command.text);
  else if (command.name === 'stats') printStats(command.isJson);
  else await play(command.opening, command.flags);
}

funnelExits((error) => printable(String(error)));

try {
  await run(await readCommand(process.argv.slice(2)));
} catch (error) {
  if (!(error instanceof UsageError)) throw error;
  warn(`${printable(error.message)} (see guess --help)`);
  process.exitCode = 2;
}
