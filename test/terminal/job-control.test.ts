import { setImmediate } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { untilForeground } from '../../source/terminal/job-control.js';
import { needsUnix } from '../support/needs.js';

test('a woken job hears its signals first, even if its wait is over before it runs', async () => {
  needsUnix('job control');
  // From here the event loop goes on to its timers, and only then to its signals.
  await setImmediate();
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  const hear = vi.fn();
  process.once('SIGCONT', hear).kill(process.pid, 'SIGCONT');

  const back = untilForeground();
  vi.runAllTimers();
  await back;
  expect(hear).toHaveBeenCalledOnce();
});
