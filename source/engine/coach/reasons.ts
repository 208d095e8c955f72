import { type Board, guessesLeft, numbersLeft, type Turn, withTurn } from '../round/board.js';
import { countIn } from '../round/range.js';
import { outcomeOf } from '../round/round.js';
import { guessesToHalve, halvingsOf } from '../round/rules.js';
import { candidatesOf, guessesNeeded, variantOf } from '../round/solver.js';
import { guessesText, numbersText, type Wordings } from '../round/text.js';
import { middleGuess, mostLeftBy, mostLeftByMiddle } from './best-guess.js';
import { type JudgedTurn, type Judgement, wasLucky } from './judge.js';
import { slipOn } from './safety.js';
import { divides } from './split.js';
import { commentaryOn } from './twists/table.js';

// A reason is one sentence that gives a guess's judgement and says why, in counts that the picture
// shows. Under a limit, a guess that is not best may still win as often and as soon. So a reason
// says of it only what it could leave, and how many steps of halving that takes.

/** The counts that halving goes through, as in `12 → 6 → 3 → 1`. */
function chainFrom(numbers: number): string {
  return halvingsOf(numbers, guessesToHalve(numbers)).join(' → ');
}

/** The most numbers that the guess could leave, and the most that the middle could. */
function mostLeftIn({ position, guess }: JudgedTurn): [own: number, middles: number] {
  return [mostLeftBy(position, guess), mostLeftByMiddle(position)];
}

function comparisonOf(turn: JudgedTurn): string {
  const [most, middles] = mostLeftIn(turn);
  const middle = middleGuess(turn.position);
  return `could leave ${most} numbers, while the middle, ${middle}, leaves ${middles} at most.`;
}

function reasonIfWasted({ position, guess }: JudgedTurn): Wordings {
  const { rules, possible } = position;
  const numbers = numbersLeft(position);
  if (!rules.hints) {
    return [`Wasted: you had tried ${guess} before, with ${numbersText(numbers)} untried.`];
  }
  const range = `${possible.min} to ${possible.max}`;
  if (numbers === 1) return [`Wasted: only ${possible.min} was left, so ${guess} could not win.`];
  return [
    `Wasted: the hints had left only the ${numbers} numbers from ${range}, so ${guess} could not win, and it told you nothing.`,
    `Wasted: only ${range} were left, so it could not win.`,
  ];
}

function reasonIfBesideMiddle(turn: JudgedTurn): Wordings {
  const [most, middles] = mostLeftIn(turn);
  const praise = 'Best: as quick as the middle, with no extra step';
  return [
    `${praise}:\n${chainFrom(most)}, like ${chainFrom(middles)}`,
    `${praise}. It ${comparisonOf(turn)}`,
    `${praise}.`,
  ];
}

function reasonIfMiddle({ position, guess }: JudgedTurn): Wordings {
  const most = mostLeftBy(position, guess);
  return [
    `Best: it split the ${numbersLeft(position)} numbers as evenly as can be, so no hint could leave more than ${most}.`,
    `Best: the most even split, which leaves ${numbersText(most)} at most.`,
  ];
}

function reasonIfLastGamble({ position }: JudgedTurn): Wordings {
  const numbers = numbersLeft(position);
  return [
    `Last guess: no hint could help now, so any of the ${numbers} numbers left was as good, with a 1 in ${numbers} chance.`,
    `Last guess: any number that was left had the same 1 in ${numbers} chance.`,
  ];
}

function reasonIfUntried({ position }: JudgedTurn): Wordings {
  const numbers = numbersLeft(position);
  return [
    `Best: with no hints, any of the ${numbers} untried numbers was as good, with a 1 in ${numbers} chance.`,
    `Best: any untried number had the same 1 in ${numbers} chance.`,
  ];
}

/** `start` gives the judgement, as in `Close: it`, and `luck` is what came of the guess all the same. */
function reasonIfCostly(turn: JudgedTurn, start: string, luck = ''): Wordings {
  const [most, middles] = mostLeftIn(turn);
  const compared = `${start} ${luck}${comparisonOf(turn)}`;
  const brief = `${start} could leave ${most} numbers, and the middle only ${middles}.`;
  if (guessesToHalve(most) === guessesToHalve(middles)) return [compared, brief];
  // No guess leaves more than twice what the middle does, so the extra is always one step.
  const chains = `${chainFrom(most)}, vs ${chainFrom(middles)}`;
  return [`${start} could take one step more than the middle:\n${chains}`, compared, brief];
}

const luckyHit = 'A lucky hit: a miss';

function reasonIfLopsided(turn: JudgedTurn): Wordings {
  if (turn.answer === 'correct') return reasonIfCostly(turn, luckyHit);
  if (!wasLucky(turn)) return reasonIfCostly(turn, 'Lopsided: it');
  const luck = `left only ${numbersLeft(turn.after)}, though it `;
  return reasonIfCostly(turn, 'Lopsided, but lucky: it', luck);
}

const reasons: Record<Judgement, (turn: JudgedTurn) => Wordings> = {
  onlyNumber: () => ['Best: it was the only number left, so it was sure to win.'],
  lastGamble: reasonIfLastGamble,
  untried: reasonIfUntried,
  middle: reasonIfMiddle,
  besideMiddle: reasonIfBesideMiddle,
  close: (turn) => reasonIfCostly(turn, turn.answer === 'correct' ? luckyHit : 'Close: it'),
  lopsided: reasonIfLopsided,
  ruledOut: reasonIfWasted,
};

/** The reason for a guess in a round that had luck in it. */
export function reasonFor(turn: JudgedTurn): Wordings {
  return reasons[turn.judgement](turn);
}

/** The header counts the guesses left before a guess, so this says that it counts those after. */
function guessesAfterText(after: Board, qualifier = ''): string {
  const left = guessesLeft(after);
  return `after it you had ${left > 0 ? qualifier + guessesText(left) : 'no guess'} left`;
}

/** A puzzle has no guess to spare, so a safe guess always wins or has a split. */
function reasonIfSafe(after: Board): Wordings {
  if (outcomeOf(after)) return ['Safe: it was the only number left, so I had nowhere to hide.'];
  return [`Safe: ${guessesAfterText(after)}, enough for either hint.`];
}

/** The reason for a guess in a puzzle. It sets the guesses that a hint needs against those left. */
export function safetyReasonFor(before: Board, turn: Turn): Wordings {
  const after = withTurn(before, turn);
  const slip = slipOn(after);
  if (!slip) return reasonIfSafe(after);
  const judgement = slip === after.turns.length ? 'Unsafe' : 'Too late';
  if (variantOf(after).isLostEarly(after)) {
    return [`${judgement}: it was ${commentaryOn(after).earlyLoss}, and that loses at once.`];
  }
  const need = guessesText(guessesNeeded(after));
  const sum = `would need ${need}, but ${guessesAfterText(after, 'only ')}.`;
  if (divides(before, turn.guess)) return [`${judgement}: "${turn.answer}" ${sum}`];
  const numbers = numbersText(countIn(candidatesOf(after).all));
  return [
    `${judgement}, and already ruled out: ${numbers} ${sum}`,
    `${judgement}: ${numbers} ${sum}`,
  ];
}
