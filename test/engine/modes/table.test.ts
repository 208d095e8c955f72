import { expect, test } from 'vitest';
import { firstState, toCommand } from '../../../source/command/command.js';
import { usages } from '../../../source/command/usages.js';
import { choicesIn } from '../../../source/engine/flow/menu.js';
import { initialState } from '../../../source/engine/flow/transition.js';
import { showsOutcome, viewOf } from '../../../source/engine/flow/view.js';
import { loggedModes, modes } from '../../../source/engine/modes/table.js';
import { advance, createPerformer } from '../../../source/performer.js';
import { Store } from '../../../source/store/store.js';
import { submit } from '../../support/actions.js';
import { loggedRounds } from '../../support/data.js';
import { safeOnes } from '../../support/puzzles.js';

const isUnique = (values) => new Set(values).size === values.length;

test('no two commands share a name, no two menu rows a key, and no two modes a log id', () => {
  const menu = choicesIn('menu', initialState({ random: 0n }));
  expect(usages.flatMap(({ names }) => names)).toSatisfy(isUnique);
  // The full screen moves with j and k, and q quits.
  expect([...menu.map(({ key }) => key), ...'jkq']).toSatisfy(isUnique);
  expect(loggedModes.map(({ id }) => id)).toSatisfy(isUnique);
});

/** An entry that brings the round nearer its end, or that picks a list's first game. */
function nextEntry({ name, round }) {
  if (name === 'reverse') return 'correct';
  if (name !== 'play') return '1';
  return round.opponent.secret ?? safeOnes(round.board)[0];
}

test.each(modes)(
  'a round of $menu.label logs under its own id, or not at all',
  ({ command, log }) => {
    const perform = createPerformer(new Store());
    const { opening } = toCommand({ words: [command.names[0]], flags: {} });
    let state = advance(firstState({ flags: {} }, 'a'), opening, perform);
    for (let entries = 0; entries < 20 && !showsOutcome(viewOf(state)); entries++) {
      state = advance(state, submit(nextEntry(state.screen)), perform);
    }
    expect(showsOutcome(viewOf(state))).toBe(true);
    expect(loggedRounds().map(({ mode }) => mode)).toEqual(log ? [log.id] : []);
  },
);
