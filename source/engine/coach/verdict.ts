import { type Board, outcomeOf } from '../round/board.js';
import { type PointsTable, pointsFor } from '../round/scoring.js';
import type { Odds } from './odds.js';
import type { ReviewedTurn } from './review.js';

/** The worst that can be said of a round's guesses. */
type Grade = 'wasteful' | 'off-centre' | 'perfect';

function gradeOf(turns: readonly ReviewedTurn[]): Grade {
  if (turns.some(({ quality }) => quality !== 'best')) return 'wasteful';
  return turns.every(({ isNearMiddle }) => isNearMiddle) ? 'perfect' : 'off-centre';
}

function isCertain({ worth, numbers }: Odds): boolean {
  return worth === numbers;
}

function verdictOnPoints(
  grade: Grade,
  turns: readonly ReviewedTurn[],
  points: PointsTable,
): string {
  const { worth = 0, numbers = 1 } = turns[0]?.before ?? {};
  const wasLucky = pointsFor(points, turns.length) > worth / numbers;
  if (grade === 'wasteful') {
    return wasLucky
      ? 'A lucky round: halving scores more in the long run.'
      : 'You got there, and halving would score more on average.';
  }
  if (grade === 'off-centre') {
    return 'Nothing wasted, though the middle is the safer habit.';
  }
  return wasLucky
    ? 'Perfect play, and luck was with you too.'
    : 'Perfect play: only luck could have scored more.';
}

function verdictOnWin(grade: Grade, turns: readonly ReviewedTurn[], hints: boolean): string {
  const wasSure = turns.every(({ after }) => isCertain(after));
  if (grade === 'wasteful') {
    if (wasSure) return 'A safe win, with guesses to spare for a slip.';
    return hints
      ? 'A lucky win: halving what is left wins more often.'
      : 'A lucky win: a fresh number each time wins more often.';
  }
  if (!hints)
    return wasSure ? 'A sure win, no guess wasted.' : 'No guess wasted, and luck did the rest.';
  if (grade === 'off-centre') {
    return wasSure
      ? 'A safe win, though the middle is the better habit.'
      : 'Sound guesses and some luck: the middle is the safer habit.';
  }
  return wasSure
    ? 'Perfect play: that win was all skill.'
    : 'Perfect play, and luck was with you too.';
}

function verdictOnLoss(grade: Grade, hints: boolean): string {
  if (grade === 'wasteful') {
    return hints
      ? 'Not just bad luck: try the middle of what is left.'
      : 'Not just bad luck: try a fresh number each time.';
  }
  if (!hints) return 'No guess wasted: that was just bad luck.';
  return grade === 'perfect'
    ? 'Perfect play: only luck was against you.'
    : 'Bad luck, though the middle is the safer habit.';
}

/** One friendly sentence that tells skill from luck. */
export function verdictOn(board: Board, turns: readonly ReviewedTurn[]): string {
  const grade = gradeOf(turns);
  const { hints, points } = board.rules;
  if (points) return verdictOnPoints(grade, turns, points);
  return outcomeOf(board) === 'won'
    ? verdictOnWin(grade, turns, hints)
    : verdictOnLoss(grade, hints);
}
