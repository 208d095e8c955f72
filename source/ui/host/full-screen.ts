import type { Flags } from '../../command/flags.js';
import { commandFor } from '../../command/invocation.js';
import type { PlayerAction } from '../../engine/flow/actions.js';
import { revealOnLeaving } from '../../engine/flow/navigation.js';
import type { State } from '../../engine/flow/state.js';
import { showsOutcome, type View, viewOf } from '../../engine/flow/view.js';
import { shareOf } from '../../engine/modes/daily.js';
import type { Install } from '../../launcher/launch.js';
import { advance, createPerformer } from '../../performer.js';
import { Speaker } from '../../sound/speaker.js';
import { Store } from '../../store/store.js';
import { colorCount } from '../../terminal/environment.js';
import { say, warn } from '../../terminal/output.js';
import { leftMargin } from '../../terminal/painter.js';
import { Terminal } from '../../terminal/terminal.js';
import { planFor } from '../plan.js';
import { keepHeapSmall } from './heap.js';

/** The commands go under the frame, where the terminal wraps them and they can be copied whole. */
function sayLastPage({ screen }: View, { frame, size }: Terminal, { isExecutable }: Install): void {
  function hint(purpose: string, word: string): string[] {
    const command = commandFor([word], isExecutable);
    return command ? [`${purpose}, type: ${command}`] : [];
  }

  const knowsTheTrick = screen.name === 'result' && (screen.review.isPerfect || screen.game.lesson);
  const trick = knowsTheTrick ? [] : hint('To learn the trick', 'puzzles');
  const page = [frame.text, ...trick, ...hint('For everything else', 'menu')].join('\n');
  const margin = leftMargin(planFor(size, true).pageWidth, size);
  say(page.replace(/^/gm, ' '.repeat(margin)));
}

/** Prints what should stay on the normal screen, however the program ends. */
function sayAfterExit(state: State, terminal: Terminal, install: Install): void {
  const view = state.isExiting ? viewOf(state) : undefined;
  if (view && showsOutcome(view)) sayLastPage(view, terminal, install);
  // After Ctrl+C the engine has not been told to quit, so the number is revealed here.
  const parting = state.isExiting ? state.response : revealOnLeaving(state.screen);
  if (parting) say(parting.texts[0]);
  if (state.dayResult) say('', ...shareOf(state.dayResult));
  warn(...state.troubleLines);
}

/** Returns a listener for each state, which ends the program at the last one. */
function exitAtLastState(
  terminal: Terminal,
  speaker: Speaker,
  install: Install,
): (state: State) => void {
  let latest: State | undefined;
  // This listener is added after the terminal's own, so the normal screen is back when it runs.
  process.on('exit', () => {
    if (latest) sayAfterExit(latest, terminal, install);
  });

  function finish(): void {
    speaker.finish();
    process.exit(latest?.hasFailed ? 1 : 0);
  }

  return (state) => {
    latest = state;
    // A microtask later, the last reports are in and the last frame is drawn.
    if (state.isExiting) queueMicrotask(finish);
  };
}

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
  // The terminal is taken first, so that keys typed while Ink loads are neither echoed nor lost.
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
  const onState = exitAtLastState(terminal, speaker, install);
  const loop = runMainLoop(terminal, { first, perform, onState }, count);
  // The code is saved before the heap flags change, since V8 would refuse code saved after that.
  setImmediate(() => {
    onFirstFrame();
    keepHeapSmall();
  });
  await loop;
}
