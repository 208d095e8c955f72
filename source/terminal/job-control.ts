import { fstatSync, readFileSync } from 'node:fs';

/** `/dev/tty` stands for a program's own terminal, but has its own device number, 5:0. */
const devTty = 5 << 8;

/** Whether another job has the terminal. Only Linux tells; elsewhere the answer is no. */
export function isInBackground(): boolean {
  try {
    const stat = readFileSync('/proc/self/stat', 'utf8');
    // The fields follow the program's name, which may itself hold spaces and parentheses.
    const [, , group, , device, groupInFront] = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
    const readsItsTerminal = [Number(device), devTty].includes(fstatSync(0).rdev);
    return readsItsTerminal && Number(groupInFront) > 0 && groupInFront !== group;
  } catch {
    return false;
  }
}

/** `kill %1` wakes a stopped job only to end it, and its signal is given this long to arrive. */
const signalTurnMs = 20;

async function letSignalsIn(): Promise<void> {
  await new Promise((resolve) => setTimeout(resolve, signalTurnMs));
  // On a busy machine the time can be up before Node has looked for signals. It looks before this.
  await new Promise((resolve) => setImmediate(resolve));
}

/**
 * Stops the job until `fg`. The system would stop it anyway once it took the terminal, but that
 * would be in the middle of a call, where no signal could end it.
 */
export async function untilForeground(): Promise<void> {
  for (;;) {
    await letSignalsIn();
    if (!isInBackground()) return;
    // The shell may be watching only a wrapper such as npm, so the whole group gets the system's
    // own signal. SIGSTOP would also stop `timeout`, which ignores this one.
    process.kill(0, 'SIGTTOU');
  }
}
