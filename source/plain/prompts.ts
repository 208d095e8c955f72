import type { PlayerAction } from '../engine/flow/actions.js';
import {
  anyKindChoice,
  type Choice,
  choicesIn,
  firstUnsolved,
  levelChoices,
  levelsIntro,
  puzzleGroups,
  switchText,
} from '../engine/flow/menu.js';
import type { CustomForm } from '../engine/flow/state.js';
import { type PlayView, questionTexts, type View } from '../engine/flow/view.js';
import { customLabels, defaultFor } from '../engine/modes/custom.js';
import type { ListName } from '../engine/modes/mode.js';
import { puzzles } from '../engine/modes/puzzle-sets.js';
import { puzzlesIntro, unreadSolvedText } from '../engine/modes/puzzles.js';
import { askText } from '../engine/modes/reverse.js';
import { howToPlay } from '../engine/modes/table.js';
import { promptTexts } from '../engine/round/messages.js';
import { highScoreText } from '../engine/round/scoring.js';
import { say } from '../terminal/output.js';
import { saySections, statsSections } from './stats.js';

/** Prints a prompt and gives the next line, or undefined at the end of the input. */
export type Ask = (prompt: string) => Promise<string | undefined>;

function choiceLines(choices: readonly Choice[]): string[] {
  const width = Math.max(...choices.map(({ label }) => label.length));
  const keyWidth = Math.max(...choices.map(({ key }) => key.length));
  const lines = choices.map(
    ({ key, label, detail }) => `${key.padStart(keyWidth)}. ${label.padEnd(width)}  ${detail}`,
  );
  return lines.map((line) => line.trimEnd());
}

/** A list's lines, and then its prompt. */
type Listing = { readonly lines: readonly string[]; readonly prompt: string };

function menuListing(view: View): Listing {
  const choices = choicesIn('menu', view);
  const letters = choices.flatMap(({ key }) => (Number(key) ? [] : `${key} or `));
  return {
    lines: ['Guess the Number', highScoreText(view.highScore), ...choiceLines(choices)],
    prompt: `Choose ${letters.join('')}1 to ${choices.at(-1)?.key}`,
  };
}

function levelsListing(view: View): Listing {
  const choices = levelChoices(view);
  const hints = `h to turn hints ${switchText(!view.hasHints)}`;
  return {
    lines: [levelsIntro, ...choiceLines(choices)],
    prompt: `Choose 1 to ${choices.length}, ${hints}, or m for the menu`,
  };
}

function puzzlesListing(view: View): Listing {
  const groups = puzzleGroups(view);
  const numbered = groups.flatMap(({ name, choices }) =>
    choices.map((choice) => ({ ...choice, label: name })),
  );
  const fresh = [anyKindChoice, ...groups.map(({ random }) => random)].map((choice) => ({
    ...choice,
    label: 'Random',
  }));
  const unread = view.solved === 'unread' ? [unreadSolvedText] : [];
  const next = firstUnsolved(view).key;
  return {
    lines: [puzzlesIntro, ...unread, ...choiceLines([...numbered, ...fresh])],
    prompt: `Choose 1 to ${puzzles.length}, r for a random one, or m for the menu (Enter for ${next})`,
  };
}

const listings: Record<ListName, (view: View) => Listing> = {
  menu: menuListing,
  levels: levelsListing,
  puzzles: puzzlesListing,
};

/** After a refusal the list is still in view, so only the prompt comes again. */
async function askChoice(ask: Ask, view: View, list: ListName): Promise<PlayerAction> {
  const { lines, prompt } = listings[list](view);
  if (!view.response?.isRefusal) say(...lines);
  return { type: 'submit', text: (await ask(prompt)) ?? 'quit' };
}

function customPrompt({ texts, focus }: CustomForm, { lastCustom, hasCustomHints }: View): string {
  if (focus === 'hints') return `Hints? (Y/N, Enter for ${hasCustomHints ? 'yes' : 'no'})`;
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
    case 'levels':
    case 'puzzles':
      return askChoice(ask, view, screen.name);
    case 'custom':
      return { type: 'submit', text: (await ask(customPrompt(screen, view))) ?? 'quit' };
    case 'help':
    case 'stats':
      saySections(screen.name === 'stats' ? statsSections(screen.progress) : howToPlay);
      return { type: 'back' };
    case 'result':
      return { type: 'done' };
    case 'summary':
      return { type: 'back' };
  }
}
