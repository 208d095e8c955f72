import { invocation } from '../../command/invocation.js';
import { partingWord } from '../../engine/flow/navigation.js';
import type { State } from '../../engine/flow/state.js';
import { showsOutcome, viewOf } from '../../engine/flow/view.js';
import type { Install } from '../../launcher/launch.js';
import type { Speaker } from '../../sound/speaker.js';
import { say, warn } from '../../terminal/output.js';
import { leftMargin } from '../../terminal/painter.js';
import type { Terminal } from '../../terminal/terminal.js';

/** The commands go under the frame, where the terminal wraps them and they can be copied whole. */
function sayLastPage({ frame, size }: Terminal, { isExecutable }: Install): void {
  const command = invocation(isExecutable);
  const page = `${frame.text}\nLearn the trick: ${command} puzzles\nEverything else: ${command} menu`;
  say(page.replace(/^/gm, ' '.repeat(leftMargin(frame, size))));
}

/** What stays on the normal screen, however the program ends. */
function sayFarewell(state: State, terminal: Terminal, install: Install): void {
  if (state.isExiting && showsOutcome(viewOf(state))) sayLastPage(terminal, install);
  // Ctrl+C leaves a round as surely as q does.
  const parting = state.isExiting ? state.statusMessage : partingWord(state.screen);
  if (parting) say(parting);
  if (state.share) say('', ...state.share);
  warn(...state.notices);
}

/** Returns a listener for each state, which ends the program at the last one. */
export function watchForFinish(
  terminal: Terminal,
  speaker: Speaker,
  install: Install,
): (state: State) => void {
  let latest: State | undefined;
  // Added after the terminal's own listener, so the normal screen is back by then.
  process.on('exit', () => latest && sayFarewell(latest, terminal, install));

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
