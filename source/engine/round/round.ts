import { type Answer, type Board, guessesLeft, type Outcome, withTurn } from './board.js';
import { drawFrom, seedRandom } from './random.js';
import { numbersIn } from './range.js';
import type { Rules } from './rules.js';
import { candidatesOf, type FairHint, fairHints, variantOf } from './solver.js';

// A round is a board and the opponent who answers the guesses on it. The honest opponent holds a
// secret. The dodging one, in puzzles, keeps every number open for as long as it can.

export type Round = { readonly board: Board; readonly opponent: Opponent };

export type Opponent =
  | { readonly kind: 'honest'; readonly secret: number }
  /** This one holds no secret, and gives the hardest answer that is fair. Its seed settles ties. */
  | { readonly kind: 'dodging'; readonly seed: number };

export function honestAnswer({ hints }: Rules, secret: number, guess: number): Answer {
  if (guess === secret) return 'correct';
  if (!hints) return 'miss';
  return guess < secret ? 'higher' : 'lower';
}

/** The same seed and turn always give the same choice, so a revealed number never changes. */
function choose<Item>(seed: number, { turns }: Board, items: readonly Item[]): Item {
  const [item] = drawFrom(seedRandom(`${seed} ${turns.length}`), items);
  return item;
}

/** The hardest hint leaves the most guesses needed, and then the most numbers. */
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
export function reveal({ opponent, board }: Round): number {
  if (opponent.kind === 'honest') return opponent.secret;
  return choose(opponent.seed, board, candidatesOf(board).all.flatMap(numbersIn));
}

/** Gives undefined while the round goes on. */
export function outcomeOf(board: Board): Outcome | undefined {
  if (board.turns.at(-1)?.answer === 'correct') return 'won';
  return guessesLeft(board) <= 0 || variantOf(board).isLostEarly(board) ? 'lost' : undefined;
}

export function isUnderWay(board: Board): boolean {
  return board.turns.length > 0 && !outcomeOf(board);
}

/** Only puzzles allow undo. Against a real secret it would give free hints. */
export function hasUndo({ opponent }: Round): boolean {
  return opponent.kind === 'dodging';
}

export function newRound(rules: Rules, opponent: Opponent): Round {
  return { board: { rules, turns: [] }, opponent };
}

export function withGuess(round: Round, guess: number): Round {
  const { board, opponent } = round;
  if (outcomeOf(board)) return round;
  return {
    opponent,
    board: withTurn(board, { guess, answer: opponentAnswer(opponent, board, guess) }),
  };
}

/** The board that these guesses make against a secret. */
export function replay(rules: Rules, secret: number, guesses: readonly number[]): Board {
  return guesses.reduce(withGuess, newRound(rules, { kind: 'honest', secret })).board;
}
