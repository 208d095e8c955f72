import { type Board, guessesLeft, positionOf } from '../../round/board.js';
import { numbersIn, sizeOf } from '../../round/range.js';
import { counted, sumText } from '../../round/text.js';
import { overshootsLeft, reachOf } from '../../round/twists/overshoot.js';
import { type Commentary, usualCommentary } from './commentary.js';

export function overshootCommentary(allowed: number): Commentary {
  const leftOn = (board: Board): number => overshootsLeft(board, allowed);
  const leftText = (board: Board): string =>
    `${leftOn(board) > 0 ? counted(leftOn(board), 'overshoot') : 'no overshoot'} left`;
  return {
    ...usualCommentary,
    summary: (board) => `${usualCommentary.summary(board)}, ${leftText(board)}`,
    news(board) {
      const last = board.turns.at(-1);
      const wasted = usualCommentary.news(board);
      if (last?.answer !== 'lower') return wasted;
      if (wasted) return `${last.guess} was ruled out; overshoot spent`;
      if (leftOn(board) > 0) return `Overshoot spent: ${leftOn(board)} left`;
      const { possible } = positionOf(board);
      const canCountUp = sizeOf(possible) <= guessesLeft(board);
      return `Overshoot spent: ${canCountUp ? `count up from ${possible.min}` : 'none left'}`;
    },
    prospect(board, turn) {
      const texts = usualCommentary.prospect(board, turn);
      const left = leftOn(board);
      const canBeLower = turn.answer === 'lower' && turn.guess > positionOf(board).possible.min;
      const cost = left === 1 ? ', one by one' : ': you lose';
      return canBeLower && left <= 1 ? [texts[0] + cost, texts.at(-1) + cost] : texts;
    },
    shortfall(board) {
      const [guesses, overshoots] = [guessesLeft(board), leftOn(board)];
      if (overshoots === 0) return [`Counting up, ${guesses} guesses cover only ${guesses}.`];
      // With one overshoot, each step is one shorter than the last.
      const steps = numbersIn({ min: 1, max: guesses }).reverse();
      const reach = overshoots === 1 ? sumText(steps) : reachOf(guesses, overshoots);
      return [`With ${counted(overshoots, 'overshoot')}, ${guesses} guesses cover only ${reach}.`];
    },
    ration: (board) => ({ name: 'overshoots', left: Math.max(0, leftOn(board)), allowed }),
    earlyLoss: 'one overshoot too many',
  };
}
