import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { commentaryOn } from '../../engine/coach/twists/table.js';
import type { Run } from '../../engine/flow/state.js';
import { type Board, guessesLeft } from '../../engine/round/board.js';
import { outcomeOf } from '../../engine/round/round.js';
import type { Score } from '../../engine/round/scoring.js';
import { guessesText } from '../../engine/round/text.js';
import { useLayout } from '../layout.js';
import { colors } from '../theme.js';
import { useEngine } from '../use-engine.js';

const mostSquares = 10;

/** Wordings for a round's status, the longest first. Only the shortest drops the noun. */
export function roundGauges(board: Board): string[] {
  const [left, limit] = [guessesLeft(board), board.rules.guesses ?? 0];
  const isWon = outcomeOf(board) === 'won';
  const [words, brief] = isWon
    ? [`took ${guessesText(limit - left)}`, `took ${limit - left}`]
    : [`${guessesText(left)} left`, `${left} left`];
  const squares = limit > mostSquares ? [] : [...'■'.repeat(left).padEnd(limit, '□')];
  const guesses = [`${squares.join(' ')}  ${words}`, `${squares.join('')} ${words}`, words];
  const ration = commentaryOn(board).ration?.(board);
  if (!ration) return [...guesses, brief];
  const marks = '●'.repeat(ration.left).padEnd(ration.allowed, '○');
  return [
    ...guesses.map((each) => `${ration.name} ${marks}  ${each.trim()}`),
    `${marks} ${words}`,
    `${marks} ${brief}`,
  ];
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
  ];
}

type Props = {
  readonly title: string;
  /** Wordings for the right-hand end, the longest first. */
  readonly status?: readonly string[];
};

type Wording = { readonly brand: string; readonly name: string; readonly status: string };

/** Lists the best wording first. The game's name is shortened before the status is. */
function wordings({ title, status: statuses = [''] }: Props, isPractice: boolean): Wording[] {
  const name = isPractice ? `${title} · practice` : title;
  const branded = statuses
    .slice(0, 2)
    .flatMap((status) =>
      ['GUESS THE NUMBER', 'GUESS'].map((brand) => ({ brand, name: ` · ${name}`, status })),
    );
  const unbranded = (names: string[], some: readonly string[]): Wording[] =>
    names.flatMap((each) => some.map((status) => ({ brand: '', name: each, status })));
  return [
    ...branded,
    ...unbranded([name, title], statuses.slice(0, -1)),
    ...unbranded([name, title], statuses.slice(-1)),
  ];
}

export function Header(props: Props): ReactElement {
  const { width } = useLayout();
  const choices = wordings(props, useEngine().view.isPractice);
  const fits = ({ brand, name, status }: Wording): boolean =>
    `${brand}${name}  ${status}`.length <= width;
  const choice = choices.find(fits) ?? choices.at(-1);

  return (
    <Box justifyContent="space-between">
      <Text wrap="truncate">
        <Text bold color={colors.accent}>
          {choice?.brand}
        </Text>
        {choice?.name}
      </Text>
      <Box flexShrink={0}>
        <Text>{choice?.status}</Text>
      </Box>
    </Box>
  );
}
