import { type Board, guessesLeft, type Turn, withTurn } from '../../round/board.js';
import { countIn, rangesText } from '../../round/range.js';
import { candidatesOf, guessesNeeded } from '../../round/solver.js';
import { counted, guessesText, numbersText, type Wordings } from '../../round/text.js';
import { lieFor } from '../../round/twists/liar.js';
import { type Caption, type Commentary, halvingCommentary, usualCommentary } from './commentary.js';

/** Before the first hint no number is in doubt, so there are no captions. */
function captions(board: Board): Caption[] {
  const { fitting, doubtful } = candidatesOf(board);
  const inDoubt = rangesText(doubtful);
  if (doubtful.length === 0) return [];
  if (fitting.length === 0) {
    const suspects = doubtful.flatMap(({ min }) => lieFor(board, min) ?? []).sort((a, b) => a - b);
    return [
      { texts: [`Hint ${suspects.join(' or ')} was the lie`, 'Lie found'] },
      { kind: 'doubtful', texts: [`${inDoubt} still possible`, inDoubt] },
    ];
  }
  const fit = `${rangesText(fitting)} ${countIn(fitting) === 1 ? 'fits' : 'fit'}`;
  return [
    { kind: 'fitting', texts: [`${fit} every hint`, fit] },
    { kind: 'doubtful', texts: [`${inDoubt} if one was a lie`, `${inDoubt} if a lie`] },
  ];
}

function summary(board: Board): string {
  const [first, second] = captions(board).map(({ texts }) => texts[0]);
  if (!first) return usualCommentary.summary(board);
  return candidatesOf(board).fitting.length > 0 ? `${first}; ${second}` : `${second}. ${first}`;
}

function prospect(board: Board, turn: Turn): Wordings {
  const { all, fitting, doubtful } = candidatesOf(withTurn(board, turn));
  const isLieTold = candidatesOf(board).fitting.length === 0;
  const count = `${countIn(all)} if ${turn.answer}`;
  if (isLieTold) return [`${numbersText(countIn(all))} if ${turn.answer}`, count];
  const fit = `${turn.answer}: ${counted(countIn(fitting), 'fits', 'fit')}`;
  const lie = `${counted(countIn(doubtful), 'needs', 'need')} a lie`;
  return [`if ${fit} every hint, ${lie}`, `if ${fit}, ${lie}`, `${fit}, ${lie}`, count];
}

function shortfall(board: Board): Wordings {
  if (candidatesOf(board).fitting.length === 0) return halvingCommentary.shortfall(board);
  return [
    `Against a liar they take ${guessesText(guessesNeeded(board))}, not ${guessesLeft(board)}.`,
  ];
}

export const liarCommentary: Commentary = {
  ...usualCommentary,
  captions,
  summary,
  prospect,
  shortfall,
  isCheckable: false,
  revelation(board, secret) {
    const ordinal = lieFor(board, secret);
    if (!ordinal) return undefined;
    return {
      ordinal,
      full: 'this hint was the lie',
      brief: 'the lie',
      alone: 'I lied about this guess',
    };
  },
};
