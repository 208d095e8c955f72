import { type Answer, type Board, positionOf, withTurn } from '../round/board.js';
import { means, wordOf } from '../round/entry.js';
import { middleOf, type Range, sizeOf } from '../round/range.js';
import { outcomeOf } from '../round/round.js';
import { fewestGuesses } from '../round/rules.js';
import { guessesText, type Wordings } from '../round/text.js';
import { classic } from './classic.js';
import { openWithFlags } from './custom.js';
import { type Game, type Mode, starting } from './mode.js';

// In Reverse the player holds the secret, and the computer always guesses the middle. The board is
// the same as in any round, but its answers come from the player and may contradict each other.

const replies = ['higher', 'lower', 'correct'] as const satisfies Answer[];

export type Reply = (typeof replies)[number];

export const replyHelp: Wordings = [
  'Answer h (higher), l (lower) or c (correct), or u to undo',
  'Answer h (higher), l (lower) or c (correct)',
  'Answer higher, lower or correct',
  'Answer h, l or c',
];

/** These suit keyboards with no Latin letters. */
const signs: Record<Reply, string> = { higher: '+', lower: '-', correct: '=' };

export function readReply(text: string): Reply | undefined {
  return replies.find((reply) => means(text, reply) || wordOf(text) === signs[reply]);
}

export function computerGuess(board: Board): number {
  return middleOf(positionOf(board).possible);
}

export function withReply(board: Board, answer: Reply): Board {
  return withTurn(board, { guess: computerGuess(board), answer });
}

export function isContradicted(board: Board): boolean {
  return sizeOf(positionOf(board).possible) === 0;
}

export function thinkTexts({ min, max }: Range): Wordings {
  return [`Think of a number between ${min} and ${max}`, `Think of ${min} to ${max}`];
}

export function askText(board: Board): string {
  return `Is it ${computerGuess(board)}?`;
}

function foundText(board: Board): string {
  const guesses = guessesText(board.turns.length);
  return `Your number is ${computerGuess(board)}, found in ${guesses}`;
}

/** Names the two answers that clash. The last "higher" and "lower" say most, so it is those two. */
function contradictionText({ rules, turns }: Board): string {
  const claim = (reply: Reply): string | undefined => {
    const index = turns.findLastIndex(({ answer }) => answer === reply);
    return turns[index] && `${reply} than ${turns[index].guess} (answer ${index + 1})`;
  };
  const [higher, lower] = [claim('higher'), claim('lower')];
  if (!lower) return `You said ${higher}, but the range ends at ${rules.max}`;
  if (!higher) return `You said ${lower}, but the range starts at ${rules.min}`;
  return `No number is ${higher} and ${lower}`;
}

export type Conclusion = { readonly kind: 'found' | 'contradiction'; readonly text: string };

/** Gives undefined while the computer has more to ask. */
export function conclusionOf(board: Board): Conclusion | undefined {
  if (isContradicted(board)) return { kind: 'contradiction', text: contradictionText(board) };
  return outcomeOf(board) ? { kind: 'found', text: foundText(board) } : undefined;
}

export function reverseGame({ min, max }: Range): Game {
  return {
    title: 'Reverse',
    rules: { min, max, guesses: fewestGuesses({ min, max }), hints: true },
    secretSource: { kind: 'player' },
    hasCoach: false,
    saves: { kind: 'nothing' },
    afterRound: { kind: 'ask', question: 'again' },
  };
}

export const reverseMode: Mode = {
  command: {
    names: ['reverse'],
    flags: ['seed', 'coach', 'min', 'max'],
    summary: 'The computer guesses your number',
    open: (options) => openWithFlags(options, reverseGame),
  },
  menu: {
    key: '6',
    label: 'Reverse',
    detail: () => 'the computer guesses',
    opening: starting(reverseGame(classic.rules)),
  },
  howToPlay: [
    {
      heading: 'Reverse',
      lines: [
        'Think of a number and watch the computer halve its way there. Answer h for higher, l for lower or c for correct; u undoes an answer.',
      ],
    },
  ],
};
