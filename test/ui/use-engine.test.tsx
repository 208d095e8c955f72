import { render } from 'ink-testing-library';
import { act } from 'react';
import { expect, onTestFinished, test } from 'vitest';
import { initialState } from '../../source/engine/flow/transition.js';
import { arcade } from '../../source/engine/modes/arcade.js';
import { starting } from '../../source/engine/modes/mode.js';
import { seedRandom } from '../../source/engine/round/random.js';
import { advance } from '../../source/performer.js';
import { useEngineReducer } from '../../source/ui/use-engine.js';
import { submit, yes } from '../support/actions.js';

globalThis.IS_REACT_ACT_ENVIRONMENT = true;

const first = { ...initialState({ random: seedRandom('a') }), sound: { cues: true, music: false } };
const actions = [starting(arcade), submit(1), submit(34), yes, submit(50)];
const expected = ['read-high-score', 'higher', 'save-high-score', 'log-round', 'record', 'lower'];

/** Answers every effect with a report that changes the state. */
function recorder() {
  const performed = [];
  function perform(effect, tell) {
    performed.push(effect.cue ?? effect.type);
    const line = `report ${performed.length}`;
    tell({ type: 'notice', notice: { kind: 'unsaved', texts: [line], line } });
  }
  return { performed, perform };
}

async function mount(perform) {
  const latest = {};
  function Probe() {
    [latest.state, latest.dispatch] = useEngineReducer(first, perform);
    return null;
  }
  const ink = await act(async () => render(<Probe />));
  onTestFinished(() => act(async () => ink.unmount()));
  return latest;
}

test('without React, each effect is performed once and in order, and every report counts', () => {
  const { performed, perform } = recorder();
  const last = actions.reduce((state, action) => advance(state, action, perform), first);
  expect(performed).toEqual(expected);
  expect(last.troubleLines).toHaveLength(expected.length);
});

test.each([
  ['a render each', actions.map((action) => [action])],
  ['one render for all', [actions]],
  [
    'a late report beside each',
    actions.map((action, index) => [
      action,
      { type: 'report', report: { type: 'puzzles-read', solved: { [index]: 'alone' } } },
    ]),
  ],
])('so it is in the hook, with %s', async (_, renders) => {
  const { performed, perform } = recorder();
  const engine = await mount(perform);
  for (const batch of renders) await act(async () => batch.forEach(engine.dispatch));
  expect(performed).toEqual(['set-sound', ...expected]);
  expect(engine.state.troubleLines).toHaveLength(performed.length);
});
