import { randomUUID } from 'node:crypto';
import { type Command, firstState, type PlayCommand, toCommand } from './source/command/command.js';
import { parseArguments, UsageError } from './source/command/parse.js';
import { adviceOn } from './source/command/suggestions.js';
import { printable } from './source/engine/round/text.js';
import type { Install } from './source/launcher/launch.js';
import { runPlain } from './source/plain/run.js';
import { printStats } from './source/plain/stats.js';
import { hasGlyphs } from './source/terminal/environment.js';
import { routeAllExits } from './source/terminal/exits.js';
import { keepToAscii, say, warn } from './source/terminal/output.js';
import { startFullScreen } from './source/ui/host/full-screen.js';

/** The launcher passes this in when it runs the bundle. */
declare const install: Install;

function canGoFullScreen({ stdin, stdout, env }: NodeJS.Process): boolean {
  return stdin.isTTY && stdout.isTTY && env.TERM !== 'dumb' && env.INK_SCREEN_READER !== 'true';
}

/** Each kind of launch runs different code, so each refreshes the code cache once. */
function codeSaverFor(frontEnd: string): () => void {
  const kinds = process.argv.slice(2).map((word) => (word.startsWith('-') ? 'flags' : 'words'));
  return () => install.saveCode([frontEnd, ...new Set(kinds.sort())].join(' '));
}

async function play(command: PlayCommand): Promise<void> {
  const { opening, flags } = command;
  const state = firstState(command, randomUUID());
  if (flags.plain || !canGoFullScreen(process)) {
    process.on('exit', codeSaverFor('plain'));
    await runPlain(state, opening);
  } else {
    await startFullScreen({
      state,
      opening,
      flags,
      install,
      onFirstFrame: codeSaverFor('full screen'),
    });
  }
}

async function run(command: Command): Promise<void> {
  switch (command.name) {
    case 'print':
      return say(command.text);
    case 'stats':
      process.on('exit', codeSaverFor('stats'));
      return printStats(command.isJson);
    case 'play':
      return play(command);
  }
}

routeAllExits((error) => printable(String(error)));

try {
  const line = await parseArguments(process.argv.slice(2));
  // Over pipes the lines are the same in every locale.
  if (line.flags.ascii ?? (process.stdout.isTTY && !hasGlyphs(process.env))) keepToAscii();
  await run(toCommand(line));
} catch (error) {
  if (!(error instanceof UsageError)) throw error;
  warn(printable(error.message) + (await adviceOn(process.argv.slice(2), install.isExecutable)));
  process.exitCode = 2;
}
