import type { Board } from '../round/board.js';
import type { Rules } from '../round/rules.js';
import type { PointsTable } from '../round/scoring.js';
import type { Advice, Odds } from './odds.js';
import { costliestTurns, type ReviewedTurn, reviewTurns } from './review.js';
import { verdictOn } from './verdict.js';

export type Review = {
  readonly rows: readonly (ReviewedTurn & { readonly remark: string })[];
  /** Stands for the guesses that the rows leave out. */
  readonly tally?: string;
  readonly verdict: string;
};

/** Says 0% or 100% only when that is exact. */
export function percentText(part: number, whole: number): string {
  const percent = Math.round((100 * part) / whole);
  if (percent === 0 && part > 0) return '<1%';
  if (percent === 100 && part < whole) return '>99%';
  return `${percent}%`;
}

function oddsText({ worth, numbers }: Odds, points?: PointsTable): string {
  return points ? (worth / numbers).toFixed(2) : percentText(worth, numbers);
}

export function adviceLines(
  { odds, band, middle }: Advice,
  { hints, points }: Rules,
): [odds: string, guesses: string] {
  const guesses = hints ? `${band.min}-${band.max}` : 'any untried';
  return [
    `${points ? 'Expected points' : 'Best chance to win'}: ${oddsText(odds, points)}`,
    `Best guesses: ${guesses}, middle ${middle}`,
  ];
}

function remarkOn(turn: ReviewedTurn, points?: PointsTable): string {
  if (turn.quality === 'ruled-out') return 'already ruled out';
  if (turn.quality === 'best') return turn.isNearMiddle ? 'best guess' : 'best guess, off-centre';
  const [before, after] = [oddsText(turn.before, points), oddsText(turn.after, points)];
  if (before === after) return points ? 'cost under 0.01 points' : 'cost less than 1%';
  return points ? `${before} down to ${after} points` : `took ${before} down to ${after}`;
}

const fullReviewTurns = 7;

/** Takes at most `mostRows` rows, the tally included. */
export function reviewOf(board: Board, mostRows = fullReviewTurns): Review {
  const turns = reviewTurns(board);
  const isLong = turns.length > mostRows;
  const shown = isLong ? costliestTurns(turns, Math.min(3, mostRows - 1)) : turns;
  const bestCount = turns.filter(({ quality }) => quality === 'best').length;
  return {
    rows: shown.map((turn) => ({ ...turn, remark: remarkOn(turn, board.rules.points) })),
    tally: isLong ? `${bestCount} of ${turns.length} were best guesses` : undefined,
    verdict: verdictOn(board, turns),
  };
}
