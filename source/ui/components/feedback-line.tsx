import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { firstToFit, type Wordings } from '../../engine/round/text.js';
import { useLayout } from '../layout.js';
import type { Look } from '../theme.js';
import { Prose } from './prose.js';

export type Message = Partial<Look> & {
  readonly texts: Wordings;
  /** A message with a glyph is always bold. */
  readonly isBold?: boolean;
  /** News goes beside the text if there is room, and otherwise under it. */
  readonly news?: string;
};

/** The line starts under the input box, but moves left if that saves it from wrapping. */
export function FeedbackLine({ message }: { readonly message: Message | undefined }): ReactElement {
  const { width, boxWidth } = useLayout();
  const { glyph, color, texts = [''], isBold = Boolean(glyph), news } = message ?? {};
  const indent = glyph ? 2 : 0;
  const text = firstToFit(texts, boxWidth - indent);
  const isBeside = indent + `${text} · ${news}`.length <= width;

  return (
    <Box minHeight={1} justifyContent="flex-end" alignItems="flex-start" overflowY="hidden">
      <Box minWidth={boxWidth} flexShrink={0}>
        {glyph && <Text color={color}>{glyph} </Text>}
        <Box flexDirection={isBeside ? 'row' : 'column'}>
          <Prose color={color} bold={isBold} width={width - indent}>
            {text}
          </Prose>
          {news && <Text>{isBeside ? ` · ${news}` : news}</Text>}
        </Box>
      </Box>
    </Box>
  );
}
