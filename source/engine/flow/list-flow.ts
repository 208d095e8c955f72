import type { ListName } from '../modes/mode.js';
import { eitherText, findRows } from '../modes/rows.js';
import { wordOf } from '../round/entry.js';
import { refuse, type Step } from './effects.js';
import { type Choice, choicesIn, firstUnsolved } from './menu.js';
import type { State } from './state.js';

/** The rows that a line may mean. Among the puzzles, an empty line means the next one to solve. */
export function choicesMeant(state: State, list: ListName, text: string): Choice[] {
  if (list === 'puzzles' && wordOf(text) === '') return [firstUnsolved(state)];
  return findRows(choicesIn(list, state), text);
}

/** Answers a line that meant no row, or more than one. */
export function refuseChoice(state: State, meant: readonly Choice[]): Step {
  return meant.length > 0
    ? refuse(state, [`That could be ${eitherText(meant)}`])
    : refuse(state, ["Enter a row's number or name, or q to quit", 'Enter a number or a name']);
}
