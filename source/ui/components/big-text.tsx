import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { bigText, bigTextRows } from '../pictures/big-font.js';
import { colors } from '../theme.js';
import { usePlan } from '../use-plan.js';

type Props = { readonly text: string; readonly color: string; readonly width: number };

/** Large letters or figures, or ordinary bold ones where those would not fit. */
export function BigText({ text, color, width }: Props): ReactElement {
  const { figureScale } = usePlan();
  const height = bigTextRows(figureScale);
  const picture = bigText(text, width, figureScale);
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

/** A page's name in big letters, for a short page that would look lost in its frame. */
export function Banner({ text }: { readonly text: string }): ReactElement | undefined {
  const { width, hasFrame } = usePlan();
  if (!hasFrame) return undefined;
  return <BigText text={text} color={colors.accent} width={width} />;
}
