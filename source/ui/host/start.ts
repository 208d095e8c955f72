import type { Flags } from '../../command/flags.js';
import { advance } from '../../effects/loop.js';
import { createPerformer } from '../../effects/performer.js';
import type { PlayerAction } from '../../engine/flow/actions.js';
import type { State } from '../../engine/flow/state.js';
import type { Install } from '../../launcher/launch.js';
import { Speaker } from '../../sound/speaker.js';
import { Store } from '../../store/store.js';
import { colorCount } from '../../terminal/environment.js';
import { inChosenGlyphs } from '../../terminal/output.js';
import { Terminal } from '../../terminal/terminal.js';
import { inColors } from '../theme.js';
import { watchForFinish } from './finish.js';
import { keepHeapSmall } from './heap.js';

type Start = {
  readonly state: State;
  readonly opening: PlayerAction;
  readonly flags: Flags;
  readonly install: Install;
  readonly onFirstFrame: () => void;
};

/** Ink and chalk read these once, as they load. */
function setEnvironmentForInk(): void {
  // Styles are always on, since they mark the caret. Each frame then loses the colours it must.
  process.env.FORCE_COLOR = '2';
  // Node prints a warning if either of these is set beside FORCE_COLOR.
  for (const name of ['NO_COLOR', 'NODE_DISABLE_COLORS']) delete process.env[name];
  for (const name of ['CI', 'CONTINUOUS_INTEGRATION', 'DEV']) delete process.env[name];
}

/** Takes the terminal, opens the game, and only then loads Ink for the main loop. */
export async function startFullScreen({
  state,
  opening,
  flags,
  install,
  onFirstFrame,
}: Start): Promise<void> {
  // Taken first, so that keys typed while Ink loads are neither echoed nor lost.
  const terminal = new Terminal();
  const store = new Store();
  const speaker = new Speaker(install.soundFile);
  const perform = createPerformer(store, { speaker, copy: (text) => terminal.copy(text) });
  terminal.on('suspend', () => speaker.suspend()).on('resume', () => speaker.resume());

  const sound =
    flags.sound === undefined ? store.readSound() : { cues: flags.sound, music: flags.sound };
  const first = advance({ ...state, sound }, opening, perform);

  const count = flags.color === false ? 0 : colorCount(process.env);
  setEnvironmentForInk();

  const { runMainLoop } = await import('./main-loop.js');
  const onState = watchForFinish(terminal, speaker, install);
  const restyle = (frame: string): string => inChosenGlyphs(inColors(frame, count));
  const session = { first, perform, onState };
  const loop = runMainLoop(terminal, session, restyle);
  // The first frame is drawn by now. V8 would refuse code that was saved under the new heap flags.
  setImmediate(() => {
    onFirstFrame();
    keepHeapSmall();
  });
  await loop;
}
