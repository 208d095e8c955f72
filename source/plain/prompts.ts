import type { PlayerAction } from '../engine/flow/actions.js';
import {
  type Choice,
  choiceNamed,
  firstUnsolved,
  gameChoices,
  hintsChoice,
  levelChoices,
  levelsIntro,
  otherChoices,
  puzzleGroups,
  randomChoice,
  rowFor,
  switchText,
} from '../engine/flow/menu.js';
import type { CustomForm } from '../engine/flow/state.js';
import { type PlayView, questionTexts, type View } from '../engine/flow/view.js';
import { customLabels, defaultFor } from '../engine/modes/custom.js';
import { puzzles } from '../engine/modes/puzzle-sets.js';
import { puzzlesIntro } from '../engine/modes/puzzles.js';
import { askText } from '../engine/modes/reverse.js';
import { howToPlay } from '../engine/modes/table.js';
import { isQuit } from '../engine/round/entry.js';
import { promptTexts } from '../engine/round/messages.js';
import { highScoreText } from '../engine/round/scoring.js';
import { say } from '../terminal/output.js';
import { saySections, statsSections } from './stats.js';

/** Prints a prompt and gives the next line, or undefined at the end of the input. */
export type Ask = (prompt: string) => Promise<string | undefined>;

function sayChoices(choices: readonly Choice[]): void {
  const width = Math.max(...choices.map(({ label }) => label.length));
  const keyWidth = Math.max(...choices.map(({ key }) => key.length));
  const lines = choices.map(
    ({ key, label, detail }) => `${key.padStart(keyWidth)}. ${label.padEnd(width)}  ${detail}`,
  );
  say(...lines.map((line) => line.trimEnd()));
}

const menuChoice = rowFor('m', 'Menu', { type: 'back' });

/** Asks until a choice is named. The end of the input quits. */
async function choose(ask: Ask, prompt: string, choices: readonly Choice[]): Promise<PlayerAction> {
  for (;;) {
    const text = (await ask(prompt)) ?? 'quit';
    if (isQuit(text)) return { type: 'quit' };
    const choice = choiceNamed(choices, text);
    if (choice) return choice.action;
  }
}

function askMenu(ask: Ask, view: View): Promise<PlayerAction> {
  const choices = [...gameChoices(view), ...otherChoices];
  say('Guess the Number', highScoreText(view.highScore));
  sayChoices(choices);
  const letters = choices.flatMap(({ key }) => (Number(key) ? [] : `${key} or `));
  return choose(ask, `Choose ${letters.join('')}1 to ${choices.at(-1)?.key}`, choices);
}

function askLevel(ask: Ask, view: View): Promise<PlayerAction> {
  const choices = levelChoices(view);
  say(levelsIntro);
  sayChoices(choices);
  const hints = `h to turn hints ${switchText(!view.hasHints)}`;
  const prompt = `Choose 1 to ${choices.length}, ${hints}, or m for the menu`;
  return choose(ask, prompt, [...choices, hintsChoice(view), menuChoice]);
}

function askPuzzle(ask: Ask, view: View): Promise<PlayerAction> {
  const groups = puzzleGroups(view.solved);
  const numbered = groups.flatMap(({ name, choices }) =>
    choices.map((choice) => ({ ...choice, label: name })),
  );
  const fresh = [randomChoice, ...groups.map(({ random }) => ({ ...random, label: 'Random' }))];
  const next = firstUnsolved(groups);
  say(puzzlesIntro.join(' '));
  sayChoices([...numbered, ...fresh]);
  const prompt = `Choose 1 to ${puzzles.length}, r for a random one, or m for the menu (Enter for ${next.key})`;
  return choose(ask, prompt, [...numbered, ...fresh, menuChoice, { ...next, key: '' }]);
}

function customPrompt({ texts, focus }: CustomForm, { lastCustom }: View): string {
  if (focus === 'hints') return 'Hints? (Y/N, Enter for yes)';
  return `${customLabels[focus]} (Enter for ${defaultFor(texts, lastCustom, focus)})`;
}

async function askEntry(ask: Ask, prompt: string): Promise<PlayerAction | undefined> {
  const text = await ask(prompt);
  return text === undefined ? undefined : { type: 'submit', text };
}

function coachLines({ advice, note }: PlayView, isTerminal: boolean): readonly string[] {
  // A terminal gets one note, but a program is promised the coach's lines before every prompt.
  return advice && (note?.kind === 'coach' || !isTerminal) ? advice.lines : [];
}

/** Asks what the player does next. It gives undefined if the input ends during a round. */
export async function nextAction(
  ask: Ask,
  view: View,
  isTerminal: boolean,
): Promise<PlayerAction | undefined> {
  const { screen, question } = view;
  if (question) return { type: 'submit', text: (await ask(questionTexts[question])) ?? 'no' };
  switch (screen.name) {
    case 'play':
      say(...coachLines(screen, isTerminal));
      return askEntry(ask, promptTexts(screen.board.rules)[0]);
    case 'reverse':
      return askEntry(ask, askText(screen.board));
    case 'menu':
      return askMenu(ask, view);
    case 'levels':
      return askLevel(ask, view);
    case 'puzzles':
      return askPuzzle(ask, view);
    case 'custom':
      return { type: 'submit', text: (await ask(customPrompt(screen, view))) ?? 'quit' };
    case 'help':
    case 'stats':
      saySections(screen.name === 'stats' ? statsSections(screen.progress.stats) : howToPlay);
      return { type: 'back' };
    case 'result':
      return { type: 'done' };
    case 'summary':
      return { type: 'back' };
  }
}
