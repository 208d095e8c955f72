import type { PlayerAction } from '../engine/flow/actions.js';
import { type PlayView, questionTexts, type View } from '../engine/flow/view.js';
import { askText } from '../engine/modes/reverse.js';
import { howToPlay } from '../engine/modes/table.js';
import { promptTexts } from '../engine/round/messages.js';
import { say } from '../terminal/output.js';
import type { Ask } from './ask.js';
import { askCustom, askLevel, askMenu, askPuzzle } from './menus.js';
import { saySections, statsSections } from './stats.js';

async function askEntry(ask: Ask, prompt: string): Promise<PlayerAction | undefined> {
  const text = await ask(prompt);
  return text === undefined ? undefined : { type: 'submit', text };
}

function coachLines({ advice, note }: PlayView, isPerson: boolean): readonly string[] {
  // A person gets one note, but a program is promised the coach's lines before every prompt.
  return advice && (note?.kind === 'coach' || !isPerson) ? advice.lines : [];
}

/** What the player does next. Undefined if the input ends in the middle of a round. */
export async function nextAction(ask: Ask, view: View): Promise<PlayerAction | undefined> {
  const { screen, question } = view;
  if (question) return { type: 'submit', text: (await ask(questionTexts[question])) ?? 'no' };
  switch (screen.name) {
    case 'play':
      say(...coachLines(screen, view.isPerson));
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
      return askCustom(ask, view, screen);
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
