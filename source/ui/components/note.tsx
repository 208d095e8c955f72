import { Box } from 'ink';
import type { ReactElement } from 'react';
import type { Note } from '../../engine/flow/note.js';
import { firstToFit } from '../../engine/round/text.js';
import { useLayout } from '../layout.js';
import { colors } from '../theme.js';
import { Prose } from './prose.js';

const noteColors = { slip: colors.warning, coach: colors.good, other: undefined };

/** The note, in the middle of the rows that are free. */
export function NoteBox({ note: { kind, lines } }: { readonly note: Note }): ReactElement {
  const { width, isRoomy } = useLayout();
  // The roomy page has two long rows for a note, so there the way back runs on from the slip.
  const text =
    isRoomy && kind === 'slip'
      ? lines.map((texts) => texts.at(-1)).join(' ')
      : lines.map((texts) => firstToFit(texts, width)).join('\n');
  return (
    <Box flexGrow={1} flexShrink={0} alignItems="center">
      <Prose color={noteColors[kind]}>{text}</Prose>
    </Box>
  );
}
