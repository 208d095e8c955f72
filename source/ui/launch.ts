import type { Flags } from '../command/flags.js';
import type { PlayerAction } from '../engine/flow/actions.js';
import type { State } from '../engine/flow/state.js';
import { Terminal } from '../terminal/terminal.js';

/** Does what must happen before Ink loads, then loads it. */
export async function launchFullScreen(
  state: State,
  opening: PlayerAction,
  flags: Flags,
): Promise<void> {
  // Taken first, so that keys typed while Ink loads are neither echoed nor lost.
  const terminal = new Terminal();

  // Ink and its colour library read these once, as they load.
  for (const name of ['CI', 'CONTINUOUS_INTEGRATION', 'DEV']) delete process.env[name];
  if (flags.color === false || process.env.NO_COLOR) process.env.FORCE_COLOR = '0';

  const { runFullScreen } = await import('./run.js');
  await runFullScreen(terminal, { state, opening, forcedSound: flags.sound });
}
