import { render } from 'ink-testing-library';
import { act } from 'react';
import { onTestFinished } from 'vitest';
import { toCommand } from '../../source/command/command.js';
import { initialState } from '../../source/engine/flow/transition.js';
import { seedRandom } from '../../source/engine/round/random.js';
import { advance, createPerformer } from '../../source/performer.js';
import { Store } from '../../source/store/store.js';
import { decodeKeys } from '../../source/terminal/keys.js';
import { App } from '../../source/ui/app.js';
import { Keyboard } from '../../source/ui/keyboard.js';

globalThis.IS_REACT_ACT_ENVIRONMENT = true;

/**
 * The app under ink-testing-library, opened as `guess WORDS` would open it, on the test's own data
 * folder. Its numbers come from the seed `a`, so the classic secret is 84, yet it is no practice.
 */
export async function openScreen({
  columns = 80,
  rows = 24,
  words = [],
  flags = {},
  notices = [],
} = {}) {
  const keyboard = new Keyboard();
  const perform = createPerformer(new Store());
  const state = initialState({
    random: seedRandom(flags.seed ?? 'a'),
    isPractice: 'seed' in flags,
    isCoachOn: flags.coach ?? false,
  });
  const first = advance({ ...state, notices }, toCommand(words, flags).opening, perform);
  const app = <App {...{ first, perform, keyboard }} size={{ columns, rows }} onView={() => {}} />;
  const ink = await act(async () => render(app));
  onTestFinished(() => act(async () => ink.unmount()));

  return {
    frame: () => ink.lastFrame(),
    async type(input) {
      const { keys, rest } = decodeKeys(input);
      for (const key of rest ? [...keys, { name: 'esc' }] : keys) {
        for (const stroke of keyboard.strokesOf(key)) await act(async () => keyboard.press(stroke));
      }
      return ink.lastFrame();
    },
  };
}
