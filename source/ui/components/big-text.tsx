import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { bigText, bigTextRows } from '../pictures/big-font.js';
import { colors } from '../theme.js';
import { usePlan } from '../use-plan.js';

type Props = { readonly text: string; readonly color: string; readonly width: number };

/** Large letters or figures, or ordinary bold ones where those would not fit. */
export function BigText({ text, color, width }: Props): ReactElement {
  const { isTall } = usePlan();
  const height = bigTextRows(isTall);
  const picture = bigText(text, width, isTall);
  const rows = picture ?? [text];
  const paddingTop = Math.floor((height - rows.length) / 2);
  return (
    <Box
      width={width}
      height={height}
      flexShrink={0}
      paddingTop={paddingTop}
      justifyContent="center"
    >
      <Text color={color} bold={!picture}>
        {rows.join('\n')}
      </Text>
    </Box>
  );
}

const fewestRowsForBanner = 23;

/** A page's name in big letters, for a short page that would look lost in a large frame. */
export function Banner({ text }: { readonly text: string }): ReactElement | undefined {
  const { width, height, isLarge } = usePlan();
  if (!isLarge || height < fewestRowsForBanner) return undefined;
  return <BigText text={text} color={colors.accent} width={width} />;
}
