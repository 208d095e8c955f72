import { closeSync } from 'node:fs';
import { constants } from 'node:os';
import { isatty } from 'node:tty';
import { isWindows } from '../system.js';
import { isInBackground } from './job-control.js';
import { warn } from './output.js';

type Signal = keyof typeof constants.signals;

const endingSignals: readonly Signal[] = isWindows()
  ? ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGBREAK']
  : ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT', 'SIGALRM', 'SIGUSR2'];

/**
 * As Node exits it resets the terminal, and the system suspends a background job that tries that.
 * A process that a signal kills resets nothing, so this sends the signal again with no listener.
 */
function dieBeforeReset(signal: Signal): void {
  process.removeAllListeners(signal);
  process.kill(process.pid, signal);
}

export function exitAsIfBy(signal: Signal): never {
  // This listener is added last, so it runs after all the cleaning up.
  if (isInBackground()) process.on('exit', () => dieBeforeReset(signal));
  process.exit(128 + constants.signals[signal]);
}

/** Node's reset of the terminal at exit aborts if the terminal has hung up, unless it is closed. */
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
    // This listener is added last, so the message is printed after the screen is restored.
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
