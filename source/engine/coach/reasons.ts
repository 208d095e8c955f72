import { type Board, guessesLeft, numbersLeft, type Turn, withTurn } from '../round/board.js';
import { countIn } from '../round/range.js';
import { outcomeOf } from '../round/round.js';
import { candidatesOf, guessesNeeded, variantOf } from '../round/solver.js';
import { guessesText, numbersText, type Wordings } from '../round/text.js';
import { middleGuess, mostLeftBy } from './best-guess.js';
import { type JudgedTurn, type Judgement, wasLucky } from './judge.js';
import { slipOn } from './safety.js';
import { commentaryOn } from './twists/table.js';

// A reason is one sentence that gives a guess's judgement and says why, in counts that the picture
// shows. Its last wording fits two rows of the smallest page.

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

/** Near the middle, what one side loses by growing the other gains by shrinking. */
function reasonIfBesideMiddle({ position, guess }: JudgedTurn): Wordings {
  const more = mostLeftBy(position, guess);
  const fewer = numbersLeft(position) - 1 - more;
  const result = position.rules.points
    ? 'it scores as well as the middle, on average'
    : 'it wins as often as the middle, and as soon on average';
  return [
    `Best: its quick side of ${numbersText(fewer)} makes up for its slow side of ${more}, so ${result}.`,
    `Best: a side of ${fewer} makes up for a side of ${more}, so ${result}.`,
    `Best: ${result}.`,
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

function reasonIfCostly(turn: JudgedTurn): Wordings {
  const { position, guess, answer, judgement, cost, after } = turn;
  const numbers = numbersLeft(position);
  const middle = middleGuess(position);
  const [most, middles] = [mostLeftBy(position, guess), mostLeftBy(position, middle)];
  const contrast = `while the middle, ${middle}, leaves ${middles} at most`;
  const risk = `could leave ${most} numbers`;
  if (answer === 'correct') {
    return [
      `A lucky hit, 1 in ${numbers}: a miss ${risk}, ${contrast}.`,
      `A lucky hit: a miss ${risk}, and the middle ${middles}.`,
    ];
  }
  const brief = `it ${risk}, and the middle only ${middles}.`;
  if (judgement === 'close') {
    const winsLess = cost > 0 && !position.rules.points;
    const result = winsLess ? 'wins less often' : 'is a little slower on average';
    return [`Close: it ${risk}, ${contrast}, so it ${result}.`, `Close: ${brief}`];
  }
  const left = numbersText(numbersLeft(after));
  const full = wasLucky(turn)
    ? `Lopsided, but lucky: it left only ${left}, though it could have left ${most}, ${contrast}.`
    : `Lopsided: it could leave ${most} of the ${numbers} numbers, ${contrast}.`;
  return [full, `Lopsided: ${brief}`];
}

const reasons: Record<Judgement, (turn: JudgedTurn) => Wordings> = {
  onlyNumber: () => ['Best: it was the only number left, so it was sure to win.'],
  lastGamble: reasonIfLastGamble,
  untried: reasonIfUntried,
  middle: reasonIfMiddle,
  besideMiddle: reasonIfBesideMiddle,
  close: reasonIfCostly,
  lopsided: reasonIfCostly,
  ruledOut: reasonIfWasted,
};

/** The reason for a guess in a round that had luck in it. */
export function reasonFor(turn: JudgedTurn): Wordings {
  return reasons[turn.judgement](turn);
}

/** What a board takes to win, as in `7 numbers, which take 3 guesses`. */
function costText(board: Board): string {
  const numbers = countIn(candidatesOf(board).all);
  const take = numbers === 1 ? 'takes' : 'take';
  return `${numbersText(numbers)}, which ${take} ${guessesText(guessesNeeded(board))}`;
}

/** The same, with what makes a twist's numbers take longer. */
function fullCostText(board: Board): string {
  const handicap = guessesNeeded(board) > 1 && commentaryOn(board).handicap?.(board);
  return handicap ? `${costText(board)} ${handicap}` : costText(board);
}

function reasonIfSafe(after: Board): Wordings {
  if (outcomeOf(after)) return ['Safe: it was the only number left, so I had nowhere to hide.'];
  const had = `and you had ${guessesLeft(after)} more`;
  return [
    `Safe: at worst it left ${fullCostText(after)}, ${had}, so the win was still sure.`,
    `Safe: at worst it left ${costText(after)}, ${had}.`,
  ];
}

function reasonIfSlip(before: Board, guess: number, after: Board): Wordings {
  const left = guessesLeft(after);
  const had = `but you had ${left > 0 ? `only ${left}` : 'no'} more`;
  const did = variantOf(before).isWasted(before, guess) ? 'was already ruled out and left' : 'left';
  return [
    `Unsafe: it ${did} ${fullCostText(after)}, ${had}.`,
    `Unsafe: it left ${costText(after)}, ${had}.`,
  ];
}

function reasonIfTooLate(before: Board): Wordings {
  const had = `but you had only ${guessesLeft(before)}`;
  return [
    `Too late: no guess was safe, as you faced ${fullCostText(before)}, ${had}.`,
    `Too late: you faced ${costText(before)}, ${had}.`,
  ];
}

/** The reason for a guess in a puzzle. */
export function safetyReasonFor(before: Board, turn: Turn): Wordings {
  const after = withTurn(before, turn);
  const slip = slipOn(after);
  if (!slip) return reasonIfSafe(after);
  const isTheSlip = slip === after.turns.length;
  if (variantOf(after).isLostEarly(after)) {
    const judgement = isTheSlip ? 'Unsafe' : 'Too late';
    return [`${judgement}: it was ${commentaryOn(after).earlyLoss}, and that loses at once.`];
  }
  return isTheSlip ? reasonIfSlip(before, turn.guess, after) : reasonIfTooLate(before);
}
