import { render } from 'ink';
import type { ReactElement } from 'react';
import type { Point } from '../../terminal/painter.js';
import type { Terminal } from '../../terminal/terminal.js';
import { App, type Session } from '../app.js';
import { Keyboard } from '../input/keyboard.js';
import { pageWidthFor } from '../layout/page-layout.js';
import { CaretContext } from './caret.js';
import { CrashBoundary } from './crash-boundary.js';
import { createInkInput, createInkOutput } from './ink-streams.js';

/** Hands Ink one key at a time, until the program ends. */
export async function runMainLoop(
  terminal: Terminal,
  session: Session,
  restyle: (frame: string) => string,
): Promise<void> {
  const keyboard = new Keyboard();
  const width = (): number => pageWidthFor(terminal.size);

  const placeCaret = (caret: Point | undefined): void => terminal.show({ caret });
  const app = (): ReactElement => (
    <CrashBoundary>
      <CaretContext value={placeCaret}>
        <App {...session} size={terminal.size} keyboard={keyboard} />
      </CaretContext>
    </CrashBoundary>
  );

  const ink = render(app(), {
    stdin: createInkInput(),
    stdout: createInkOutput(width, (text) =>
      terminal.show({ text: restyle(text), width: width() }),
    ),
    debug: true,
    exitOnCtrlC: false,
    patchConsole: false,
  });
  terminal.on('resize', () => ink.rerender(app()));

  for await (const key of terminal.keys()) {
    for (const stroke of keyboard.strokesOf(key)) {
      if (!keyboard.press(stroke)) continue;
      // Rerendering is synchronous, so the next key meets the screen that this one produced.
      ink.rerender(app());
      await new Promise(setImmediate);
    }
  }
}
