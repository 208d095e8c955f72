import { isQuit, means, wordOf } from '../round/entry.js';
import { yesOrNoTexts } from '../round/messages.js';
import { hasUndo, outcomeOf } from '../round/round.js';
import { enterField } from './custom-flow.js';
import { enterOnFinishedDay } from './daily-flow.js';
import { type Effect, refuse, type Step, step } from './effects.js';
import { leave, quit, stay, stepBack } from './navigation.js';
import { enterGuess, playOn, startRound, takeBack } from './play-flow.js';
import { enterReply, undoReply } from './reverse-flow.js';
import { isLeaveQuestion, isResult, type State } from './state.js';

// Each line that a player enters is read here, or for a list in `list-flow.ts`, so a word means the
// same in both front ends. The full screen changes two lines before it sends them: an empty box at a
// question becomes "yes", and in a list it sends the key of the selected row.

/** Answers the question that is being asked. */
function decide(state: State, isYes: boolean): Step {
  const { question, screen } = state;
  if (isLeaveQuestion(question)) return isYes ? stepBack(state) : stay(state);
  if (isYes && screen.name === 'play') return playOn(state, screen);
  if (!isYes || screen.name !== 'reverse') return leave(state);
  return question === 'undo' ? undoReply(state, screen) : step(startRound(state, screen.game));
}

function enterAnswer(state: State, text: string): Step {
  const { question, screen } = state;
  if (means(text, 'yes') || means(text, 'no')) return decide(state, means(text, 'yes'));
  if (means(text, 'undo') && !isLeaveQuestion(question)) {
    if (screen.name === 'reverse') return undoReply(state, screen);
    if (screen.name === 'play' && hasUndo(screen.round)) return takeBack(state, screen);
  }
  return refuse(state, yesOrNoTexts);
}

function enterOnPage(state: State, text: string): Step {
  if (wordOf(text) === '' || means(text, 'menu')) return stepBack(state);
  return refuse(state, ['Enter q to quit, or menu to go back', 'Enter q or menu']);
}

export function enter(state: State, text: string): Step {
  const { question, screen } = state;
  if (isQuit(text)) return quit(state);
  if (question) return enterAnswer(state, text);
  switch (screen.name) {
    case 'play':
      if (!outcomeOf(screen.round.board)) return enterGuess(state, screen, text);
      return screen.game.saves.kind === 'day'
        ? enterOnFinishedDay(state, text)
        : enterOnPage(state, text);
    case 'reverse':
      return enterReply(state, screen, text);
    case 'custom':
      return enterField(state, screen, text);
    default:
      return enterOnPage(state, text);
  }
}

function isRoundOver({ question, isExiting, screen }: State): boolean {
  return Boolean(question) || isExiting || isResult(screen);
}

/** Enters lines until the round ends. All their saves are kept, but only the last sound. */
export function enterAll(first: State, texts: readonly string[]): Step {
  let last = step(first);
  const saves: Effect[] = [];
  for (const text of texts) {
    if (isRoundOver(last.state)) break;
    saves.push(...last.effects.filter(({ type }) => type !== 'play-cue'));
    last = enter({ ...last.state, response: undefined }, text);
  }
  return step(last.state, ...saves, ...last.effects);
}
