import { Box } from 'ink';
import { render } from 'ink-testing-library';
import { act } from 'react';
import { onTestFinished } from 'vitest';
import { firstState, toCommand } from '../../source/command/command.js';
import { advance } from '../../source/effects/loop.js';
import { createPerformer } from '../../source/effects/performer.js';
import { Store } from '../../source/store/store.js';
import { KeyReader } from '../../source/terminal/key-reader.js';
import { App } from '../../source/ui/app.js';
import { Keyboard } from '../../source/ui/input/keyboard.js';
import { pageWidthFor } from '../../source/ui/layout/page-layout.js';

globalThis.IS_REACT_ACT_ENVIRONMENT = true;

/**
 * The app under ink-testing-library, opened as `guess WORDS` would open it and then taken through
 * the actions, on the test's own data folder. Its numbers come from the seed `a`, so the classic
 * secret is 84, yet it is no practice.
 */
export async function openScreen({
  columns = 80,
  rows = 24,
  words = [],
  flags = {},
  actions = [],
  notices = [],
} = {}) {
  const keyboard = new Keyboard();
  const perform = createPerformer(new Store());
  const played = [toCommand(words, flags).opening, ...actions].reduce(
    (state, action) => advance(state, action, perform),
    firstState(flags, 'a'),
  );
  const first = { ...played, notices: [...played.notices, ...notices] };
  const session = { first, perform, keyboard, invocation: () => 'guess', onState() {} };
  const ink = await act(async () => render(<Box />));
  onTestFinished(() => act(async () => ink.unmount()));

  async function resize(size) {
    // The library's own output is always 100 columns wide.
    Object.defineProperty(ink.stdout, 'columns', { value: pageWidthFor(size), configurable: true });
    await act(async () => ink.rerender(<App {...session} size={size} />));
    return ink.lastFrame();
  }
  await resize({ columns, rows });

  return {
    frame: () => ink.lastFrame(),
    resize,
    async type(input) {
      const keys = [];
      // A key that means nothing, so that the reader need not wait to see what follows an Esc.
      const reader = new KeyReader((key) => keys.push(key), 'local');
      for (const chunk of [input, '\0']) reader.read(chunk);
      for (const key of keys) {
        for (const stroke of keyboard.strokesOf(key)) await act(async () => keyboard.press(stroke));
      }
      return ink.lastFrame();
    },
  };
}
