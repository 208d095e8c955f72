import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { useLayout } from '../layout.js';
import { colors } from '../theme.js';
import { useEngine } from '../use-engine.js';

type Props = {
  readonly title: string;
  /** Wordings for the right-hand end, the longest first. */
  readonly status?: readonly string[];
};

type Wording = { readonly brand: string; readonly name: string; readonly status: string };

/** Best first. The brand shrinks before the status does, and the shortest status is a last resort. */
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
