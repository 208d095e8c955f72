import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { type Board, guessesLeft } from '../../engine/board.js';
import { useLayout } from '../layout.js';
import { colors } from '../theme.js';

type Props = {
  readonly title: string;
  readonly board?: Board;
};

const mostDots = 10;

/** Ways to show the guesses left, longest first. */
function gauges(board: Board | undefined): string[] {
  if (!board?.rules.guesses) return [''];
  const left = guessesLeft(board);
  const words = `${left} left`;
  if (board.rules.guesses > mostDots) return [words];
  const dots = [...'●'.repeat(left).padEnd(board.rules.guesses, '○')];
  return [`${dots.join(' ')}  ${words}`, `${dots.join('')} ${words}`, words];
}

export function Header({ title, board }: Props): ReactElement {
  const { width } = useLayout();
  const choices = ['GUESS THE NUMBER', 'GUESS', ''].flatMap((brand) =>
    gauges(board).map((gauge) => ({ brand, name: brand ? ` · ${title}` : title, gauge })),
  );
  const choice = choices.find(({ brand, name, gauge }) => (brand + name + gauge).length < width);

  return (
    <Box justifyContent="space-between">
      <Text wrap="truncate">
        <Text bold color={colors.accent}>
          {choice?.brand}
        </Text>
        {choice?.name ?? title}
      </Text>
      <Text>{choice?.gauge}</Text>
    </Box>
  );
}
