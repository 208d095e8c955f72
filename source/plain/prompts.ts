import type { PlayerAction } from '../engine/flow/actions.js';
import type { Question, Reverse } from '../engine/flow/state.js';
import type { PlayView, View } from '../engine/flow/view.js';
import { questionTexts } from '../engine/flow/view.js';
import { askText, replies } from '../engine/modes/reverse-board.js';
import { howToPlay } from '../engine/modes/table.js';
import { isQuit, means, wordOf } from '../engine/round/entry.js';
import { promptTexts } from '../engine/round/messages.js';
import { say } from '../terminal/output.js';
import { type Ask, isPerson, yesOrNo } from './ask.js';
import { askCustom, askLevel, askMenu, askPuzzle } from './menus.js';
import { saySections, statsSections } from './stats.js';

function hasUndo({ screen }: View): boolean {
  return screen.name === 'reverse' || ('hasUndo' in screen && screen.hasUndo);
}

async function askQuestion(ask: Ask, view: View, question: Question): Promise<PlayerAction> {
  for (;;) {
    const text = (await ask(questionTexts[question])) ?? 'no';
    const isYes = yesOrNo(text);
    if (isYes !== undefined) return { type: 'decide', isYes };
    if (hasUndo(view) && means(text, 'undo')) return { type: 'undo' };
  }
}

async function askGuess(ask: Ask, play: PlayView): Promise<PlayerAction | undefined> {
  const { board, advice, note } = play;
  // A person gets one note, but a program is promised the coach's lines before every prompt.
  if (advice && (note?.kind === 'coach' || !isPerson())) say(...advice.lines);
  const text = await ask(promptTexts(board.rules)[0]);
  if (text === undefined) return undefined;
  if (play.hasUndo && means(text, 'undo')) return { type: 'undo' };
  return isQuit(text) ? { type: 'quit' } : { type: 'submit', text };
}

export const replyHelp = 'Answer h (higher), l (lower) or c (correct), or u to undo';

async function askReply(ask: Ask, { board }: Reverse): Promise<PlayerAction | undefined> {
  for (;;) {
    const text = await ask(askText(board));
    if (text === undefined) return undefined;
    if (isQuit(text)) return { type: 'quit' };
    if (means(text, 'undo')) return { type: 'undo' };
    const reply = replies.find((each) => means(text, each));
    if (reply) return { type: 'reply', reply };
    if (wordOf(text) !== '') say(replyHelp);
  }
}

/** What the player does next. Undefined if the input ends in the middle of a round. */
export async function nextAction(ask: Ask, view: View): Promise<PlayerAction | undefined> {
  const { screen, question } = view;
  if (question) return askQuestion(ask, view, question);
  switch (screen.name) {
    case 'play':
      return askGuess(ask, screen);
    case 'reverse':
      return askReply(ask, screen);
    case 'menu':
      return askMenu(ask, view);
    case 'levels':
      return askLevel(ask, view);
    case 'puzzles':
      return askPuzzle(ask, view);
    case 'custom':
      return askCustom(ask, screen);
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
