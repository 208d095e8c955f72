import {
  type Board,
  guessesLeft,
  type Position,
  positionOf,
  possibleRanges,
} from '../round/board.js';
import { type Range, sizeOf } from '../round/range.js';
import type { Rules } from '../round/rules.js';
import { guessesText, type Wordings } from '../round/text.js';
import { bestBand, canHalve, middleGuess } from './best-guess.js';
import { bestOdds, type Odds, percentText } from './odds.js';

/** What the coach says before a guess. */
export type Advice = {
  /** The guesses that the coach recommends. */
  readonly ranges: readonly Range[];
  /** The lines for plain mode, which programs rely on. */
  readonly lines: readonly string[];
  /** For the full screen: the guesses, and then the odds or the method. */
  readonly note: readonly [Wordings, ...Wordings[]];
  /** How to work out a good guess. Plain mode prints this only on a terminal. */
  readonly method?: string;
};

function oddsText({ worth, numbers }: Odds, { points }: Rules): string {
  if (points) return `Expected points: ${(worth / numbers).toFixed(2)}`;
  return `Best chance to win: ${percentText(worth, numbers)}`;
}

/** The chance falls even after a perfect miss, which would look like blame without a reason. */
function reachText(board: Board, { worth, numbers }: Odds): string {
  const reach = worth === numbers ? `all ${numbers}` : `${worth} of ${numbers}`;
  const guesses = guessesText(guessesLeft(board));
  return numbers === 1 ? 'only one number is left' : `${guesses} can reach ${reach} numbers`;
}

function bestText(position: Position, band: Range): string {
  if (!position.rules.hints) return 'Best guesses: any untried';
  if (sizeOf(band) === 1) return `Best guess: ${band.min}`;
  const tail = canHalve(position) ? `middle ${middleGuess(position)}` : 'any of them';
  return `Best guesses: ${band.min}-${band.max}, ${tail}`;
}

export function advise(board: Board): Advice {
  const { rules } = board;
  const position = positionOf(board);
  const band = bestBand(position);
  const best = bestOdds(position);
  const odds = oddsText(best, rules);
  const bandText = rules.hints ? `${band.min}-${band.max}` : 'any untried';
  return {
    ranges: rules.hints ? [band] : possibleRanges(position),
    lines: [odds, `Best guesses: ${bandText}, middle ${middleGuess(position)}`],
    note: [
      [bestText(position, band)],
      rules.points ? [odds] : [`${odds} (${reachText(board, best)})`, odds],
    ],
  };
}
