import {
  type CustomProblem,
  customFields,
  customGame,
  firstProblemUpTo,
  problemText,
  readCustomRules,
  withLast,
} from '../modes/custom.js';
import { means, wordOf } from '../round/entry.js';
import { yesOrNoTexts } from '../round/messages.js';
import { refuse, refuseNumber, type Step, step } from './effects.js';
import { show } from './navigation.js';
import { startGame } from './play-flow.js';
import type { CustomForm, State } from './state.js';

const formRows = [...customFields, 'hints'] as const;

function withText(form: CustomForm, text: string): CustomForm {
  return form.focus === 'hints' ? form : { ...form, texts: { ...form.texts, [form.focus]: text } };
}

function withFocusMoved(form: CustomForm, by: number): CustomForm {
  const focus = formRows.at((formRows.indexOf(form.focus) + by) % formRows.length) ?? form.focus;
  return { ...form, focus };
}

function refuseField(state: State, form: CustomForm, problem: CustomProblem): Step {
  return step(refuseNumber(show(state, { ...form, focus: problem.field }), problemText(problem)));
}

function finishForm(state: State, form: CustomForm): Step {
  const texts = withLast(form.texts, state.lastCustom);
  const rules = readCustomRules(texts, state.hasCustomHints);
  if ('cause' in rules) return refuseField(state, form, rules);
  return startGame({ ...state, lastCustom: texts }, customGame(rules));
}

/** An empty line keeps the hints as they are. */
function enterHints(state: State, form: CustomForm, text: string): Step {
  if (wordOf(text) === '') return finishForm(state, form);
  if (!means(text, 'yes') && !means(text, 'no')) return refuse(state, yesOrNoTexts);
  return finishForm({ ...state, hasCustomHints: means(text, 'yes') }, form);
}

export function enterField(state: State, before: CustomForm, text: string): Step {
  if (before.focus === 'hints') return enterHints(state, before, text);
  const form = withText(before, text);
  const problem = firstProblemUpTo(withLast(form.texts, state.lastCustom), before.focus);
  return problem ? refuseField(state, form, problem) : step(show(state, withFocusMoved(form, 1)));
}

export function moveFocus(state: State, form: CustomForm, by: number, text: string): Step {
  return step(show(state, withFocusMoved(withText(form, text), by)));
}
