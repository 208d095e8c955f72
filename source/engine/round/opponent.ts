import type { Answer, Board } from './board.js';
import { drawFrom, seedRandom } from './random.js';
import { numbersIn } from './range.js';
import type { Rules } from './rules.js';
import { candidatesOf, type FairHint, fairHints } from './solver.js';

/** Whoever answers the guesses. */
export type Opponent =
  | { readonly kind: 'honest'; readonly secret: number }
  /** Holds no secret, and gives the most awkward answer that is fair. The seed settles ties. */
  | { readonly kind: 'dodging'; readonly seed: number };

export function honestAnswer({ hints }: Rules, secret: number, guess: number): Answer {
  if (guess === secret) return 'correct';
  if (!hints) return 'miss';
  return guess < secret ? 'higher' : 'lower';
}

/** The same seed and turn always give the same choice, so a reveal never changes its mind. */
function choose<Item>(seed: number, { turns }: Board, items: readonly Item[]): Item {
  const [item] = drawFrom(seedRandom(`${seed} ${turns.length}`), items);
  return item;
}

function dodgingAnswer(seed: number, board: Board, guess: number): Answer {
  const hints = fairHints(board, guess);
  if (hints.length === 0) return 'correct';
  const isBeaten = (hint: FairHint): boolean =>
    hints.some(
      ({ needed, numbers }) =>
        needed > hint.needed || (needed === hint.needed && numbers > hint.numbers),
    );
  const hardest = hints.filter((hint) => !isBeaten(hint));
  return choose(seed, board, hardest).answer;
}

export function opponentAnswer(opponent: Opponent, board: Board, guess: number): Answer {
  return opponent.kind === 'honest'
    ? honestAnswer(board.rules, opponent.secret, guess)
    : dodgingAnswer(opponent.seed, board, guess);
}

/** The secret, or else a number that fits all that the opponent has said. */
export function reveal({
  opponent,
  board,
}: {
  readonly opponent: Opponent;
  readonly board: Board;
}): number {
  if (opponent.kind === 'honest') return opponent.secret;
  return choose(opponent.seed, board, candidatesOf(board).all.flatMap(numbersIn));
}
