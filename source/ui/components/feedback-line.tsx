import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { firstToFit, type Wordings } from '../../engine/round/text.js';
import { useLayout } from '../layout.js';
import type { Look } from '../theme.js';
import { Prose } from './prose.js';

export type Message = Partial<Look> & {
  readonly texts: Wordings;
  /** News goes beside the text if there is room, and otherwise under it. */
  readonly news?: string;
};

/** The line starts under the input box and wraps there, into the gap over the number line. */
export function FeedbackLine({ message }: { readonly message: Message | undefined }): ReactElement {
  const { width, boxWidth, gap } = useLayout();
  const { glyph, color, texts = [''], news } = message ?? {};
  const columns = boxWidth - (glyph ? 2 : 0);
  const text = firstToFit(texts, columns);
  const isBeside = `${text} · ${news}`.length <= columns;

  return (
    <Box minHeight={1} marginLeft={width - boxWidth} alignItems="flex-start" overflowY="hidden">
      {glyph && <Text color={color}>{glyph} </Text>}
      <Box minHeight={1 + gap} flexDirection={isBeside ? 'row' : 'column'}>
        <Prose color={color} bold={Boolean(glyph)} width={columns}>
          {text}
        </Prose>
        {news && <Text>{isBeside ? ` · ${news}` : news}</Text>}
      </Box>
    </Box>
  );
}
