import { EventEmitter } from 'node:events';
import { render } from 'ink';
import { type ReactElement, useSyncExternalStore } from 'react';
import type { ColorCount } from '../../terminal/environment.js';
import { type Key, sequenceOf } from '../../terminal/keys.js';
import { inChosenGlyphs } from '../../terminal/output.js';
import type { Terminal } from '../../terminal/terminal.js';
import { App, type Session } from '../app.js';
import { type Host, HostContext } from '../host-context.js';
import { pressesIn } from '../input/command-characters.js';
import { withRealCaret } from '../input/entry-window.js';
import { drawnColumns } from '../plan.js';
import { inColors } from '../theme.js';
import { CrashBoundary, createInkInput, createInkOutput } from './ink-adapters.js';

// Ink merges keys that arrive together, so it never reads the terminal itself. This loop gives it
// one key at a time, renders after each, and hands the frames to the terminal's painter.

/** Ink waits after a lone Esc in case more follows, but acts at once on kitty's form of the key. */
const wholeEscape = '\x1b[27u';

function inputsOf(key: Exclude<Key, { name: 'paste' }>): string[] {
  if (key.name === 'text') return pressesIn(key.text);
  return [key.name === 'esc' ? wholeEscape : sequenceOf(key.name)];
}

export async function runMainLoop(
  terminal: Terminal,
  session: Session,
  colors: ColorCount,
): Promise<void> {
  const events = new EventEmitter<{ paste: [string]; change: [] }>();
  // Ink asks for the width many times in each frame, so it is worked out only at a resize.
  let width = drawnColumns(terminal.size);

  function onPaste(listener: (text: string) => void): () => void {
    events.on('paste', listener);
    return () => events.off('paste', listener);
  }

  function subscribe(listener: () => void): () => void {
    events.on('change', listener);
    return () => events.off('change', listener);
  }

  let snapshot = { host: { size: terminal.size, onPaste } };

  /**
   * Renders at once, since React is synchronous for a change in an outside store. Ink's `rerender`
   * is as prompt, but is slower because it renders every Box and Text again.
   */
  function renderNow(host: Host = snapshot.host): Promise<void> {
    snapshot = { host };
    events.emit('change');
    return new Promise(setImmediate);
  }

  const app = <App {...session} />;
  function Root(): ReactElement {
    const { host } = useSyncExternalStore(subscribe, () => snapshot);
    return (
      <CrashBoundary>
        <HostContext value={host}>{app}</HostContext>
      </CrashBoundary>
    );
  }

  const restyle = (frame: string): string => inChosenGlyphs(inColors(frame, colors));
  const stdin = createInkInput();
  const stdout = createInkOutput(
    () => width,
    (frame) => terminal.show({ ...withRealCaret(restyle(frame)), width }),
  );
  render(<Root />, { stdin, stdout, debug: true, exitOnCtrlC: false, patchConsole: false });
  terminal.on('resize', () => {
    width = drawnColumns(terminal.size);
    void renderNow({ size: terminal.size, onPaste });
  });

  for await (const key of terminal.keys()) {
    if (key.name === 'paste') {
      events.emit('paste', key.text);
      await renderNow();
      continue;
    }
    for (const input of inputsOf(key)) {
      stdin.write(input);
      // Rendering now means that the next key meets the screen that this one made.
      await renderNow();
    }
  }
}
