import { fstatSync, readFileSync } from 'node:fs';

/** Whether another job has the terminal. Only Linux tells; elsewhere the answer is no. */
export function isInBackground(): boolean {
  try {
    const stat = readFileSync('/proc/self/stat', 'utf8');
    // The program's name comes first, and may hold anything.
    const [, , group, , device, groupInFront] = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
    return (
      Number(device) === fstatSync(0).rdev && Number(groupInFront) > 0 && groupInFront !== group
    );
  } catch {
    return false;
  }
}

/** `kill %1` wakes a job only to end it, so its signal gets this long to arrive. */
const signalTurnMs = 20;

/**
 * Stops until `fg`. The system would stop a job that took the terminal from the background, but in
 * the middle of a call, where no signal could then end it.
 */
export async function untilForeground(): Promise<void> {
  for (;;) {
    await new Promise((resolve) => setTimeout(resolve, signalTurnMs));
    if (!isInBackground()) return;
    process.kill(process.pid, 'SIGSTOP');
  }
}
