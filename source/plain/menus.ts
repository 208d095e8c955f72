import type { PlayerAction } from '../engine/flow/actions.js';
import {
  type Choice,
  levelChoices,
  levelsIntro,
  menuChoices,
  switchText,
} from '../engine/flow/menu.js';
import type { View } from '../engine/flow/view.js';
import {
  type CustomTexts,
  customFields,
  customLabels,
  defaultFor,
  problemText,
  problemWith,
  readCustomRules,
} from '../engine/modes/custom-rules.js';
import { findLevel } from '../engine/modes/levels.js';
import { custom } from '../engine/modes/table.js';
import { isQuit, parseWholeNumber, wordOf } from '../engine/round/entry.js';
import { highScoreText } from '../engine/round/scoring.js';
import { say } from '../terminal/output.js';
import { type Ask, means, yesOrNo } from './ask.js';

function sayChoices(choices: readonly Choice[]): void {
  const width = Math.max(...choices.map(({ label }) => label.length));
  const lines = choices.map(
    ({ label, detail }, i) => `${i + 1}. ${label.padEnd(width)}  ${detail}`,
  );
  say(...lines.map((line) => line.trimEnd()));
}

/** Asks until `read` makes an action of the line. The end of the input quits. */
async function choose(
  ask: Ask,
  prompt: string,
  read: (text: string) => PlayerAction | undefined,
): Promise<PlayerAction> {
  for (;;) {
    const text = (await ask(prompt)) ?? 'quit';
    const action = isQuit(text) ? { type: 'quit' as const } : read(text);
    if (action) return action;
  }
}

export function askMenu(ask: Ask, view: View): Promise<PlayerAction> {
  const choices = menuChoices(view);
  say('Guess the Number', highScoreText(view.records.highScore));
  sayChoices(choices);
  const isChosen = (text: string, { label }: Choice, index: number): boolean =>
    parseWholeNumber(text) === index + 1 || wordOf(text) === label.toLowerCase();
  return choose(
    ask,
    `Choose 1 to ${choices.length}`,
    (text) => choices.find((choice, index) => isChosen(text, choice, index))?.action,
  );
}

export function askLevel(ask: Ask, view: View): Promise<PlayerAction> {
  const choices = levelChoices(view);
  say(levelsIntro);
  sayChoices(choices);
  const hints = `h to turn hints ${switchText(!view.hasHints)}`;
  return choose(ask, `Choose 1 to ${choices.length}, ${hints}, or m for the menu`, (text) => {
    if (means(text, 'hints')) return { type: 'toggle-hints' };
    if (means(text, 'menu')) return { type: 'back' };
    const mode = findLevel(text, view.hasHints);
    return mode && { type: 'start', mode };
  });
}

export async function askCustom(ask: Ask): Promise<PlayerAction> {
  let texts: CustomTexts = {};
  for (const field of customFields) {
    const prompt = `${customLabels[field]} (Enter for ${defaultFor(texts, field)})`;
    for (;;) {
      const text = (await ask(prompt)) ?? 'quit';
      if (isQuit(text)) return { type: 'quit' };
      texts = { ...texts, [field]: text };
      const problem = problemWith(texts, field);
      if (!problem) break;
      say(problemText(problem));
    }
  }
  return choose(ask, 'Hints? (Y/N, Enter for yes)', (text) => {
    const hints = wordOf(text) === '' || yesOrNo(text);
    const rules = hints === undefined ? undefined : readCustomRules(texts, hints);
    return rules && 'hints' in rules ? { type: 'start', mode: custom(rules) } : undefined;
  });
}
