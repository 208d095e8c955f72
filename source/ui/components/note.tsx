import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import type { Tree } from '../../engine/coach/tree.js';
import type { Note } from '../../engine/flow/note.js';
import { firstToFit, sumText } from '../../engine/round/text.js';
import { treePicture } from '../pictures/tree.js';
import { colors } from '../theme.js';
import { usePlan } from '../use-plan.js';
import { Prose } from './prose.js';

const noteColors = { slip: colors.warning, coach: colors.good, other: undefined };

function treeText(tree: Tree, width: number): string | undefined {
  const picture = treePicture(tree, width);
  const sum = `${sumText(tree.rows.map(({ length }) => length))} numbers`;
  const caption = firstToFit(
    [`Every way it could go, with yours in ( ): ${sum}`, `Your way is in ( ). ${sum}`, sum],
    width,
  );
  return picture && `${picture}\n${caption}`;
}

/** The note sits in the middle of the rows that are free. */
export function NoteBox({ note: { kind, lines, tree } }: { readonly note: Note }): ReactElement {
  const { width, textWidth, isRoomy, isLarge } = usePlan();
  // The roomy page has only two rows for a note, so there the slip and the way back share them.
  const text =
    isRoomy && kind === 'slip'
      ? lines.map((texts) => texts.at(-1)).join(' ')
      : lines.map((texts) => firstToFit(texts, textWidth)).join('\n');
  const drawing = tree && treeText(tree, width);
  return (
    <Box
      flexGrow={1}
      flexShrink={0}
      alignItems="center"
      justifyContent={isLarge ? 'center' : 'flex-start'}
    >
      {drawing ? (
        <Box>
          <Text>{drawing}</Text>
        </Box>
      ) : (
        <Prose color={noteColors[kind]}>{text}</Prose>
      )}
    </Box>
  );
}
