import type { Answer, Board } from './board.js';
import { candidatesOf } from './candidates.js';
import { drawFrom, seedRandom } from './random.js';
import { numbersIn } from './range.js';
import type { Rules } from './rules.js';
import { type FairHint, fairHints } from './sure-win.js';

/** Whoever answers the guesses. */
export type Host =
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

export function hostAnswer(host: Host, board: Board, guess: number): Answer {
  return host.kind === 'honest'
    ? honestAnswer(board.rules, host.secret, guess)
    : dodgingAnswer(host.seed, board, guess);
}

/** The secret, or else a number that fits all that the host has said. */
export function reveal({ host, board }: { readonly host: Host; readonly board: Board }): number {
  if (host.kind === 'honest') return host.secret;
  return choose(host.seed, board, candidatesOf(board).all.flatMap(numbersIn));
}
