import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import type { Tree } from '../../engine/coach/tree.js';
import type { Note } from '../../engine/flow/note.js';
import { firstToFit, sumText } from '../../engine/round/text.js';
import { treePicture } from '../pictures/tree.js';
import type { Plan } from '../plan.js';
import { toneColors } from '../theme.js';
import { usePlan } from '../use-plan.js';
import { wrap } from './wrap.js';

/** One way to set a note out, as its rows. */
export type NoteRows = readonly string[];

function treeRows(tree: Tree, width: number): NoteRows | undefined {
  const picture = treePicture(tree, width);
  const sum = `${sumText(tree.rows.map(({ length }) => length))} numbers`;
  const caption = firstToFit(
    [`Every way it could go, with yours in ( ): ${sum}`, `Your way is in ( ). ${sum}`, sum],
    width,
  );
  return picture ? [...picture.split('\n'), caption] : undefined;
}

/**
 * A slip's note is its reason, and then the offer to undo it. A framed page keeps two rows for a
 * note, so there the offer follows a long reason in the same row, or is left to the help line.
 */
function slipLayouts([reasons = [''], offer]: Note['lines'], plan: Plan): string[] {
  const { hasFrame, textWidth } = plan;
  return reasons.flatMap((reason) => {
    if (!offer) return [reason];
    const sharesARow = hasFrame && reason.length > textWidth;
    if (sharesARow) return [`${reason} ${offer.at(-1)}`, reason];
    return [`${reason}\n${firstToFit(offer, textWidth)}`];
  });
}

/** A reason's sum has a row of its own. Wrapped, its two chains could not be compared. */
function sumFits(reason: string, width: number): boolean {
  const [, sum = ''] = reason.split('\n');
  return sum.length <= width;
}

/** The ways to set a note out, the fullest first. */
export function layoutsOf({ kind, lines, tree }: Note, plan: Plan): NoteRows[] {
  const { width, textWidth } = plan;
  const rowsOf = (text: string): NoteRows => wrap(text, textWidth);
  const drawing = tree && treeRows(tree, width);
  if (drawing) return [drawing];
  if (kind === 'slip') return slipLayouts(lines, plan).map(rowsOf);
  if (kind === 'closing') return lines.flat().map(rowsOf);
  if (kind === 'reason')
    return lines
      .flat()
      .filter((text) => sumFits(text, textWidth))
      .map(rowsOf);
  // Each line of any other note is meant for one row.
  const rowsByLine = lines.map((texts) => rowsOf(firstToFit(texts, textWidth)));
  const [rule = []] = rowsByLine;
  // A lesson gives up its tip before the page gives up its numbers.
  return kind === 'lesson' ? [rowsByLine.flat(), rule] : [rowsByLine.flat()];
}

type Props = { readonly tone: Note['tone']; readonly rows: NoteRows };

export function NoteBox({ tone, rows }: Props): ReactElement {
  return (
    <Box flexShrink={0} justifyContent={usePlan().align}>
      <Text color={tone && toneColors[tone]}>{rows.join('\n')}</Text>
    </Box>
  );
}
