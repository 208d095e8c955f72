import { type Board, guessesLeft, numbersLeft, positionOf, type Turn } from '../board.js';
import { numbersIn } from '../range.js';
import { counted, guessesText, numbersText, sumText, type Wordings } from '../text.js';
import { noTwist } from './no-twist.js';
import type { Variant, WhatIsLeft } from './variant.js';

/** The egg-drop problem: with e overshoots, k guesses cover C(k,1) + … + C(k,e+1) numbers. */
function reachOf(guesses: number, overshoots: number): number {
  let reach = 0;
  for (let size = 1, ways = 1; size <= overshoots + 1; size++) {
    ways = (ways * (guesses - size + 1)) / size;
    reach += ways;
  }
  return reach;
}

/** So many guesses may be too high, and the next one that is loses. */
export function overshoot(allowed: number): Variant {
  const overshootsLeft = ({ turns }: Board): number =>
    allowed - turns.filter(({ answer }) => answer === 'lower').length;

  function guessesNeeded(board: Board): number {
    const [numbers, overshoots] = [numbersLeft(positionOf(board)), overshootsLeft(board)];
    if (overshoots < 0) return Number.POSITIVE_INFINITY;
    let guesses = 0;
    while (reachOf(guesses, overshoots) < numbers) guesses++;
    return guesses;
  }

  function whatIsLeft(board: Board): WhatIsLeft {
    const { summary, captions } = noTwist.whatIsLeft(board);
    const left = overshootsLeft(board);
    const overshoots = `${left > 0 ? counted(left, 'overshoot') : 'no overshoot'} left`;
    return { summary: `${summary}, ${overshoots}`, captions };
  }

  function news(board: Board): string | undefined {
    const last = board.turns.at(-1);
    const wasted = noTwist.news(board);
    if (last?.answer !== 'lower') return wasted;
    if (wasted) return `${last.guess} was ruled out; overshoot spent`;
    const left = overshootsLeft(board);
    return `Overshoot spent: ${left > 0 ? `${left} left` : 'now count up'}`;
  }

  function prospect(board: Board, turn: Turn): Wordings {
    const [full, brief] = noTwist.prospect(board, turn);
    const left = overshootsLeft(board);
    const canBeLower = turn.answer === 'lower' && turn.guess > positionOf(board).possible.min;
    const cost = left === 1 ? ', to count' : ': you lose';
    const tail = canBeLower && left <= 1 ? cost : '';
    return [full + tail, brief + tail];
  }

  function shortfall(board: Board): string {
    const [guesses, overshoots] = [guessesLeft(board), overshootsLeft(board)];
    const left = `left ${numbersText(numbersLeft(positionOf(board)))}`;
    if (overshoots < 0) return 'was too high, and you had no overshoot left.';
    if (overshoots === 0) return `${left} to count one by one, with only ${guessesText(guesses)}.`;
    // With one overshoot, each step is one shorter than the last.
    const steps = numbersIn({ min: 1, max: guesses }).reverse();
    const reach = overshoots === 1 ? sumText(steps) : reachOf(guesses, overshoots);
    const cover = counted(guesses, 'guess covers', 'guesses cover');
    return `${left}. With ${counted(overshoots, 'overshoot')}, ${cover} only ${reach}.`;
  }

  return {
    candidates: noTwist.candidates,
    guessesNeeded,
    isWasted: noTwist.isWasted,
    suddenLoss: (board) => (overshootsLeft(board) < 0 ? 'one overshoot too many' : undefined),
    whatIsLeft,
    ration: (board) => ({
      name: 'overshoots',
      left: Math.max(0, overshootsLeft(board)),
      allowed,
    }),
    news,
    prospect,
    method: () => undefined,
    shortfall,
    hasSum: true,
    revelation: () => undefined,
  };
}
