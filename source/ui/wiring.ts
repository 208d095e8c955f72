import { fileURLToPath } from 'node:url';
import type { PlayerAction } from '../engine/flow/actions.js';
import type { State } from '../engine/flow/state.js';
import type { View } from '../engine/flow/view.js';
import { outcomeOf } from '../engine/round/board.js';
import { advance, createPerformer, type Perform } from '../performer.js';
import { Speaker } from '../sound/speaker.js';
import { Store } from '../store/store.js';
import { say, warn } from '../terminal/output.js';
import type { Terminal } from '../terminal/terminal.js';

export type Launch = {
  readonly state: State;
  readonly opening: PlayerAction;
  /** From a flag, which beats the settings. */
  readonly forcedSound: boolean | undefined;
};

export type Wiring = {
  readonly first: State;
  readonly perform: Perform;
  readonly onView: (view: View) => void;
};

/** Beside the bundle, where the build writes them. */
const soundFolder = fileURLToPath(new URL('sounds', import.meta.url));

function showsResult({ screen }: View): boolean {
  if (screen.name === 'play') return outcomeOf(screen.round) !== undefined;
  if (screen.name === 'reverse') return outcomeOf(screen.board) === 'won';
  return screen.name === 'summary';
}

/** What stays on the normal screen, however the program ends. */
function sayFarewell(view: View, lastFrame: string): void {
  if (view.isOver && showsResult(view)) say(lastFrame);
  if (view.share) say('', ...view.share.lines);
  warn(...view.notices);
}

/** Connects a full-screen game to the files, the speaker and the end of the program. */
export function wireUp(terminal: Terminal, { state, opening, forcedSound }: Launch): Wiring {
  const store = new Store();
  const speaker = new Speaker(soundFolder);
  const perform = createPerformer(store, speaker);
  const sound =
    forcedSound === undefined ? store.readSound() : { effects: forcedSound, music: forcedSound };
  let latest: View | undefined;

  terminal.on('suspend', () => speaker.suspend()).on('resume', () => speaker.resume());
  // Added after the terminal's own listener, so the normal screen is back by then.
  process.on('exit', () => latest && sayFarewell(latest, terminal.lastFrame));

  function finish(): void {
    speaker.finish();
    process.exit(0);
  }

  return {
    first: advance({ ...state, sound, notices: store.notices.take() }, opening, perform),
    perform,
    onView(view) {
      latest = view;
      // A microtask later, the last reports are in and the last frame is fitted.
      if (view.isOver) queueMicrotask(finish);
    },
  };
}
