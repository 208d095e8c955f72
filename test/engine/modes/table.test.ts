import { expect, test } from 'vitest';
import { usages } from '../../../source/command/usages.js';
import { gameChoices, otherChoices } from '../../../source/engine/flow/menu.js';
import { initialState } from '../../../source/engine/flow/transition.js';
import { viewOf } from '../../../source/engine/flow/view.js';
import { dailyGame } from '../../../source/engine/modes/daily.js';
import { loggedModes, modes } from '../../../source/engine/modes/table.js';

const isUnique = (values) => new Set(values).size === values.length;

test('no two commands share a name, no two menu rows a key, and no two modes a log id', () => {
  const menu = [...gameChoices(viewOf(initialState({ random: 0n }))), ...otherChoices];
  expect(usages.flatMap(({ names }) => names)).toSatisfy(isUnique);
  // The full screen moves with j and k, quits with q, and has switches on e and m.
  expect([...menu.map(({ key }) => key), ...'jkqem']).toSatisfy(isUnique);
  expect(loggedModes.map(({ id }) => id)).toSatisfy(isUnique);
});

test.each(modes)('$menu.label logs under its own id, or not at all', ({ command, log }) => {
  const word = command.word === 'LEVEL' ? '1' : undefined;
  const value = command.open({ hints: true, word, today: '2027-01-01' });
  const game = value.type === 'open-daily' ? dailyGame('2027-01-01') : value.game;
  expect(game?.saves.label?.mode).toBe(log?.id);
});
