import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { commentaryOn } from '../../engine/coach/twists/table.js';
import type { Run } from '../../engine/flow/state.js';
import { type Board, guessesLeft } from '../../engine/round/board.js';
import { outcomeOf } from '../../engine/round/round.js';
import type { Score } from '../../engine/round/scoring.js';
import { guessesText } from '../../engine/round/text.js';
import { asFieldText } from '../input/line-editor.js';
import { useLayout } from '../layout.js';
import { colors } from '../theme.js';
import { useEngine } from '../use-engine.js';

const mostSquares = 10;

// Each wording of a status keeps one length for the whole round, so the header holds still.

/** Wordings for a round's status, the longest first. Only the shortest drops the noun. */
export function roundGauges(board: Board): string[] {
  const [left, limit] = [guessesLeft(board), board.rules.guesses ?? 0];
  const count = (text: (guesses: number) => string): string =>
    outcomeOf(board) === 'won' ? `took ${text(limit - left)}` : `${text(left)} left`;
  const words = count(guessesText).padStart(`${limit} guesses left`.length);
  const brief = count(String).padStart(`${limit} left`.length);
  const squares = [...'■'.repeat(left).padEnd(limit, '□')];
  const drawn = [`${squares.join(' ')}  ${words}`, `${squares.join('')} ${words}`];
  const guesses = [...(limit > mostSquares ? [words, words] : drawn), words];
  const ration = commentaryOn(board).ration?.(board);
  if (!ration) return [...guesses, brief];
  const marks = '●'.repeat(ration.left).padEnd(ration.allowed, '○');
  const named = guesses.map((each) => `${ration.name} ${marks}  ${each}`);
  return [...named, `${marks} ${words}`, `${marks} ${brief}`];
}

export function runGauges(
  { score }: Run,
  { turns }: Board,
  highScore: Score | undefined,
): string[] {
  const totals = `Score ${score.points}  Games ${score.games}`;
  const attempts = `Attempts ${turns.length}`;
  const high = highScore?.points ?? 0;
  return [
    `${totals}  ${attempts}  High score ${high}`,
    `${totals}  ${attempts}  High ${high}`,
    `${totals}  High ${high}`,
    totals,
  ].map((text) => text.padStart(text.replace(/\d{1,3}/g, '000').length));
}

type Props = {
  readonly title: string;
  /** Wordings for the right-hand end, the longest first. */
  readonly status?: readonly string[];
};

const brands = ['GUESS THE NUMBER · ', 'GUESS · '];

/** The status is shortened to show this much of a seed, and the rest is cut if it must be. */
const leastOfSeed = 10;

/** The game's name is shortened before the status is. */
export function Header({ title, status: statuses = [''] }: Props): ReactElement {
  const { width } = useLayout();
  const { seed } = useEngine().view;
  const name = seed ? `${title} · seed ${asFieldText(seed)}` : title;
  const room = width - name.slice(0, `${title} · seed `.length + leastOfSeed).length;
  const wordings = [
    ...statuses.slice(0, 2).flatMap((status) => brands.map((brand) => ({ brand, status }))),
    ...statuses.map((status) => ({ brand: '', status })),
  ];
  const { brand = '', status = statuses.at(-1) } =
    wordings.find((each) => `${each.brand}  ${each.status}`.length <= room) ?? {};

  return (
    <Box justifyContent="space-between" columnGap={2}>
      <Text wrap="truncate">
        <Text bold color={colors.accent}>
          {brand}
        </Text>
        {name}
      </Text>
      <Box flexShrink={0}>
        <Text>{status}</Text>
      </Box>
    </Box>
  );
}
