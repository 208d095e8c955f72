import { render } from 'ink-testing-library';
import { act } from 'react';
import { onTestFinished } from 'vitest';
import { classic } from '../../source/engine/modes.js';
import { seedRandom } from '../../source/engine/random.js';
import { start } from '../../source/engine/transition.js';
import { decodeKeys } from '../../source/terminal/keys.js';
import { App } from '../../source/ui/app.js';
import { Keyboard } from '../../source/ui/keyboard.js';

globalThis.IS_REACT_ACT_ENVIRONMENT = true;

/** The app under ink-testing-library. With the seed `a`, the classic secret is 84. */
export async function openScreen({ columns = 80, rows = 24 } = {}) {
  const keyboard = new Keyboard();
  const first = start(classic, seedRandom('a'));
  const app = <App first={first} size={{ columns, rows }} keyboard={keyboard} onOver={() => {}} />;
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
