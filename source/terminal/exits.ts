import { closeSync } from 'node:fs';
import { constants } from 'node:os';
import { isatty } from 'node:tty';
import { isInBackground } from './job-control.js';
import { warn } from './output.js';

type Signal = keyof typeof constants.signals;

const endingSignals: readonly Signal[] =
  process.platform === 'win32'
    ? ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGBREAK']
    : ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT', 'SIGALRM', 'SIGUSR2'];

/** As it exits, Node resets the terminal, and from the background that would stop the job again. */
function dieBeforeReset(signal: Signal): void {
  process.removeAllListeners(signal);
  process.kill(process.pid, signal);
}

export function exitAsIfBy(signal: Signal): never {
  // Added last, so all the cleaning up is done by then.
  if (isInBackground()) process.on('exit', () => dieBeforeReset(signal));
  process.exit(128 + constants.signals[signal]);
}

/** That reset also aborts on a terminal that has hung up. */
function closeHungUpTerminalsOnExit(): void {
  const terminals = [0, 1, 2].filter(isatty);
  process.on('exit', () => {
    for (const descriptor of terminals) if (!isatty(descriptor)) closeSync(descriptor);
  });
}

/**
 * Sends every way out through `process.exit`, so that one `exit` listener is enough to clean up,
 * and a signal never lands in the middle of synchronous work.
 */
export function routeAllExits(describeCrash: (error: unknown) => string): void {
  closeHungUpTerminalsOnExit();
  for (const signal of endingSignals) process.on(signal, () => exitAsIfBy(signal));

  process.on('uncaughtException', (error) => {
    // Added last, so it runs after the screen is restored and the message can be read.
    process.on('exit', () => warn(describeCrash(error)));
    process.exit(1);
  });

  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code === 'EPIPE') process.exit(0);
    if (error.code === 'EIO') exitAsIfBy('SIGHUP');
    throw error;
  });
  // With stderr gone there is nowhere left to complain.
  process.stderr.on('error', () => {});
}
