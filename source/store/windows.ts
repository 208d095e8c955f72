import { pause } from '../system.js';
import { codeOf } from './text.js';

const patienceMs = 300;
const retryMs = 10;
const busyCodes: readonly unknown[] = ['EPERM', 'EBUSY'];

/**
 * Windows refuses a file or a lock that another game is replacing or deleting just as it refuses a
 * forbidden one. Only trying again for a moment tells the two apart.
 */
export function retryingOnWindows<Result>(work: () => Result): Result {
  const deadline = performance.now() + patienceMs;
  for (;;) {
    try {
      return work();
    } catch (error) {
      const mayPass = process.platform === 'win32' && busyCodes.includes(codeOf(error));
      if (!mayPass || performance.now() > deadline) throw error;
      pause(retryMs);
    }
  }
}
