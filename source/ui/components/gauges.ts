import { commentaryOn } from '../../engine/coach/twists/table.js';
import { type Board, guessesLeft } from '../../engine/round/board.js';
import { outcomeOf } from '../../engine/round/round.js';
import type { HighScore, Score } from '../../engine/round/scoring.js';
import { guessesText } from '../../engine/round/text.js';

/**
 * Wordings for the header's right-hand end, the longest first. Each keeps one length for the whole
 * round, so that the header holds still.
 */
export type Gauges = {
  /** These may stand beside the game's name. */
  readonly full: readonly string[];
  /** These are for a header that has given up the name, and is still too long. */
  readonly brief: readonly string[];
};

const mostSquares = 10;

/** A round's guesses: as squares with words, as words alone, and as a bare count. */
function guessGauges(board: Board): { drawn: string[]; words: string; count: string } {
  const limit = board.rules.guesses ?? 0;
  const left = guessesLeft(board);
  const used = limit - left;
  const isWon = outcomeOf(board) === 'won';

  const inWords = isWon ? `took ${guessesText(used)}` : `${guessesText(left)} left`;
  const words = inWords.padStart(`${limit} guesses left`.length);
  const bare = isWon ? `took ${used}` : `${left} left`;
  const count = bare.padStart(`${limit} left`.length);
  if (limit > mostSquares) return { drawn: [words], words, count };

  const squares = [...'■'.repeat(left), ...'□'.repeat(used)];
  const drawn = [`${squares.join(' ')}  ${words}`, `${squares.join('')} ${words}`];
  return { drawn, words, count };
}

export function roundGauges(board: Board): Gauges {
  const { drawn, words, count } = guessGauges(board);
  const ration = commentaryOn(board).ration?.(board);
  if (!ration) return { full: drawn, brief: [words, count] };

  const marks = '●'.repeat(ration.left).padEnd(ration.allowed, '○');
  const withRation = (guesses: string): string => `${ration.name} ${marks}  ${guesses}`;
  return {
    full: drawn.map(withRation),
    brief: [withRation(words), `${marks} ${words}`, `${marks} ${count}`],
  };
}

const digitsKept = 3;

/** Pads a text by the digits that its numbers may yet gain. */
function withRoomToGrow(text: string): string {
  let spare = 0;
  for (const [number] of text.matchAll(/[\d?]+/g)) spare += Math.max(0, digitsKept - number.length);
  return ' '.repeat(spare) + text;
}

export function runGauges(score: Score, { turns }: Board, highScore: HighScore): Gauges {
  const totals = `Score ${score.points}  Games ${score.games}`;
  const attempts = `Attempts ${turns.length}`;
  const high = highScore === 'unread' ? '?' : (highScore?.points ?? 0);
  const full = [
    `${totals}  ${attempts}  High score ${high}`,
    `${totals}  ${attempts}  High ${high}`,
  ];
  const brief = [`${totals}  High ${high}`, totals, `Score ${score.points}`];
  return { full: full.map(withRoomToGrow), brief: brief.map(withRoomToGrow) };
}

/** The totals include the round's win, so a step before it shows only its attempts in their room. */
export function pastRunGauges({ full, brief }: Gauges, { turns }: Board): Gauges {
  const attempts = `Attempts ${turns.length}`;
  const inRoomOf = ({ length }: string): string =>
    (attempts.length <= length ? attempts : '').padStart(length);
  return { full: full.map(inRoomOf), brief: brief.map(inRoomOf) };
}
