import { stripVTControlCharacters } from 'node:util';
import { Box } from 'ink';
import { render } from 'ink-testing-library';
import { act } from 'react';
import { expect, onTestFinished } from 'vitest';
import { firstState, toCommand } from '../../source/command/command.js';
import { withNotice } from '../../source/engine/flow/notices.js';
import { advance, createPerformer } from '../../source/performer.js';
import { Store } from '../../source/store/store.js';
import { App } from '../../source/ui/app.js';
import { HostContext } from '../../source/ui/host-context.js';
import { drawnColumns } from '../../source/ui/plan.js';

globalThis.IS_REACT_ACT_ENVIRONMENT = true;

// biome-ignore lint/suspicious/noControlCharactersInRegex: keys are control characters
const oneKey = /\x1b\[[\d;]*[~A-Z]|\d{20,}|./gsu;

/**
 * The app under ink-testing-library, opened as `guess WORDS` would open it and then taken through
 * the actions, on the test's own data folder. An action may be a function of the state. The numbers
 * come from the seed `a`, so the classic secret is 84, yet it is no practice.
 */
export async function openScreen({
  columns = 80,
  rows = 24,
  words = [],
  flags = {},
  actions = [],
  notice = undefined,
  onState = undefined,
} = {}) {
  const perform = createPerformer(new Store());
  const command = toCommand({ words, flags });
  const played = [command.opening, ...actions].reduce(
    (state, action) => advance(state, action.type ? action : action(state), perform),
    firstState(command, 'a'),
  );
  const told = { kind: 'unsaved', texts: [notice], line: notice };
  const first = notice ? { ...played, ...withNotice(played, told) } : played;
  let latest = first;
  function noteState(state) {
    latest = state;
    onState?.(state);
  }
  const app = <App first={first} perform={perform} onState={noteState} />;
  const ink = await act(async () => render(<Box />));
  const close = () => act(async () => ink.unmount());
  onTestFinished(close);
  const frame = () => stripVTControlCharacters(ink.lastFrame()).replace(/ +$/gm, '');

  const pasteListeners = new Set();
  function onPaste(listener) {
    pasteListeners.add(listener);
    return () => pasteListeners.delete(listener);
  }

  async function resize(size) {
    // The library's own output is always 100 columns wide.
    const value = drawnColumns(size);
    Object.defineProperty(ink.stdout, 'columns', { value, configurable: true });
    await act(async () => ink.rerender(<HostContext value={{ size, onPaste }}>{app}</HostContext>));
    return frame();
  }
  await resize({ columns, rows });

  /** Each argument is one write to the library's stdin. */
  async function press(...keys) {
    for (const key of keys) {
      await act(async () => {
        ink.stdin.write(key);
        // Ink waits this long to see whether anything follows an Esc.
        await new Promise(setImmediate);
      });
    }
    return frame();
  }

  return {
    close,
    state: () => latest,
    frame,
    styledFrame: () => ink.lastFrame(),
    resize,
    press,
    type: (keys) => press(...(keys.match(oneKey) ?? [])),
    /** Moves through a list until the row with this label is selected. */
    async select(label, key = '\x1b[B') {
      const row = new RegExp(`› +\\w+ ${label}`);
      for (let moves = 0; moves < 30 && !row.test(frame()); moves++) await press(key);
      expect(frame()).toMatch(row);
    },
    async paste(text) {
      await act(async () => {
        for (const listener of [...pasteListeners]) listener(text);
      });
      return frame();
    },
  };
}
