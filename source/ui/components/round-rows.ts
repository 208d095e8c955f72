import type { Plan } from '../plan.js';
import type { NoteRows } from './note.js';

// The hint, the numbers and the note share the rows between a round's box and its history. The plan
// keeps enough for each at its usual length. A longer note takes a briefer form, or else the place
// of the numbers. The page shows all the rows of a grid or none of them.

type Needs = {
  /** The rows to share. */
  readonly rows: number;
  readonly hintRows: number;
  /** The rows of the grid or the line. A page that shows neither has none. */
  readonly pictureRows: number;
  /** A page that is about one guess keeps a row for its split, and puts the numbers before a full note. */
  readonly isAboutAGuess: boolean;
  /** The ways to set the note out, the fullest first. */
  readonly notes: readonly NoteRows[];
};

/** The part of the page from the hint down to the note. */
export type NumbersArea = {
  readonly rows: number;
  /** The blank rows on each side of the picture. */
  readonly margins: { readonly top: number; readonly bottom: number };
  /** The rows of the picture with those margins. It is drawn only if the area has them all. */
  readonly pictureRows: number;
};

type Shares = { readonly hintRows: number; readonly numbers: NumbersArea; readonly note: NoteRows };

/** The margins depend on the picture and the plan alone, so that no note can move a number. */
function marginsFor(pictureRows: number, plan: Plan): NumbersArea['margins'] {
  if (pictureRows === 0) return { top: 0, bottom: 0 };
  const unused = plan.gridRows - pictureRows;
  // Words straight under a block of numbers would read as one more row of it.
  const bottom = pictureRows > 1 && unused > 0 ? 1 : 0;
  // A third of the unused rows go over the picture. The rest go over the note and under it.
  return { top: plan.airOverNumbers + Math.round((unused - bottom) / 3), bottom };
}

export function shareRows(needs: Needs, plan: Plan): Shares {
  const { rows, isAboutAGuess, notes } = needs;
  const splitRows = isAboutAGuess ? 1 : 0;
  const margins = marginsFor(needs.pictureRows, plan);
  const pictureRows = margins.top + needs.pictureRows + margins.bottom;
  const keptForHint = Math.max(needs.hintRows, plan.hintRows);

  const firstNoteBeside = (others: number): NoteRows | undefined =>
    notes.find(({ length }) => length + others + splitRows <= rows);
  const besideNumbers = isAboutAGuess ? firstNoteBeside(keptForHint + pictureRows) : undefined;
  const [shortest = []] = notes.toSorted((a, b) => a.length - b.length);
  const note = besideNumbers ?? firstNoteBeside(needs.hintRows) ?? shortest;

  const overNote = rows - note.length;
  const hintRows = Math.max(needs.hintRows, Math.min(keptForHint, overNote - splitRows));
  const forNumbers = Math.max(0, overNote - hintRows);
  // The note stands in the middle of the rows that nothing needs.
  const unneeded = forNumbers - splitRows - (pictureRows <= forNumbers ? pictureRows : 0);
  const underNote = Math.floor(Math.max(0, unneeded) / 2);
  return { hintRows, numbers: { rows: forNumbers - underNote, margins, pictureRows }, note };
}
