import type { Size } from '../terminal/painter.js';

// The whole layout follows from the terminal's size, so every page has the same frame. The plan
// reserves what a round must have, and then spends the rows that are left on `extras`, in order.

export const smallestSize: Size = { columns: 40, rows: 12 };

/** What the extras can change. */
type Features = {
  /** The history's slots stand one under another, and not side by side. */
  readonly hasHistoryList: boolean;
  /** A row over that list has room to name the ends of its bars. */
  readonly hasHistoryTitle: boolean;
  /** The page, the box and the history have borders, and a big figure stands beside the box. */
  readonly hasFrame: boolean;
  readonly figureScale: 1 | 2;
  /** The rows kept for the hint, so that a long one does not push the numbers down. */
  readonly hintRows: number;
  /** The rows kept for the numbers. */
  readonly gridRows: number;
  /** The blank rows under the header, over the numbers, over the help line, and between rows. */
  readonly airAtTop: number;
  readonly airOverNumbers: number;
  readonly airAtBottom: number;
  readonly airInForm: number;
  readonly airInLists: number;
};

/**
 * A round needs the smallest page's twelve rows: one each for the header, the prompt, the box, the
 * hint, the numbers, the split and the help line, three for the note, and two for the history.
 */
const essentials: Features = {
  hasHistoryList: false,
  hasHistoryTitle: false,
  hasFrame: false,
  figureScale: 1,
  hintRows: 1,
  gridRows: 1,
  airAtTop: 0,
  airOverNumbers: 0,
  airAtBottom: 0,
  airInForm: 0,
  airInLists: 0,
};

const framedColumns = 68;

type Extra = {
  /** The rows that it takes. Any that it does not use itself are blank rows round the note. */
  readonly cost: number;
  /** A narrower terminal pays all the same, and its note, which wraps more, gets the rows. */
  readonly leastColumns?: number;
  readonly gives: Partial<Features>;
};

/**
 * The spending stops at the first extra that costs too much. So a terminal's extras are always the
 * start of this list, and a larger terminal has every extra that a smaller one has. Their costs
 * must add up to no more than `largestPage` can pay.
 */
export const extras: readonly Extra[] = [
  { cost: 3, gives: { hasHistoryList: true } },
  { cost: 1, gives: { hintRows: 2 } },
  { cost: 1, gives: { hasHistoryTitle: true } },
  { cost: 1, gives: { gridRows: 2 } },
  { cost: 1, gives: { gridRows: 3 } },
  // The borders take three more rows, but at this width the note can do with one fewer.
  { cost: 2, gives: { hasFrame: true }, leastColumns: framedColumns },
  { cost: 1, gives: { gridRows: 4 } },
  // A hundred numbers now fit, at twenty to a row.
  { cost: 1, gives: { gridRows: 5 } },
  // This is the last that fits the usual 24 rows.
  { cost: 1, gives: { airAtTop: 1 } },
  // No measure grows here. `shareRows` finds the two rows spare, and puts one on each side of the note.
  { cost: 2, gives: {} },
  { cost: 1, gives: { airAtBottom: 1, airInForm: 1 } },
  { cost: 1, gives: { gridRows: 6 } },
  { cost: 2, gives: { gridRows: 8 } },
  // A hundred numbers now fit at ten to a row, or at twenty with air between the rows.
  { cost: 2, gives: { gridRows: 10 } },
  { cost: 2, gives: { figureScale: 2, airOverNumbers: 1 }, leastColumns: 80 },
  { cost: 4, gives: { airInLists: 1 } },
  { cost: 3, gives: { airOverNumbers: 2 } },
  { cost: 3, gives: { airOverNumbers: 3 } },
];

function featuresFor({ columns, rows }: Size): Features {
  let features = essentials;
  let rowsLeft = rows - smallestSize.rows;
  for (const { cost, leastColumns = 0, gives } of extras) {
    if (cost > rowsLeft) break;
    rowsLeft -= cost;
    if (columns >= leastColumns) features = { ...features, ...gives };
  }
  return features;
}

export type Plan = Features & {
  /** This is false in a terminal that is too small, where a guess would be typed blind. */
  readonly isShown: boolean;
  /** The columns of the whole page. The painter centres it in the terminal. */
  readonly pageWidth: number;
  /** The columns inside the frame. */
  readonly width: number;
  /** The rows between the header and the help line, without the air at the top and the bottom. */
  readonly height: number;
  /** The columns at which prose wraps. */
  readonly textWidth: number;
  /** The columns for a grid. They leave room for a frame, so that gaining one costs no grid. */
  readonly gridWidth: number;
  /** The columns of the big figure beside the box, which are none without a frame. */
  readonly figureWidth: number;
  readonly boxWidth: number;
  readonly boxRows: number;
  /** A doubled figure is taller than the prompt, the box and the hint, so they start a row down. */
  readonly airOverPrompt: number;
  /** Where a short block of text stands across the page. */
  readonly align: 'center' | 'flex-start';
};

/** On a page any larger the grid's numbers would stand too far apart to read as one block. */
const largestPage: Size = { columns: 140, rows: 46 };
/** The last page stays in the shell, so it grows no further than this. */
const largestLastPage: Size = { columns: 90, rows: 24 };
/** With no frame to hold it together, a page must not spread. */
const widestWithoutFrame = 90;
const widestWithoutMargin = 72;
const marginColumns = 4;
/** Longer lines than this are hard to read. */
const widestText = 80;

/** The columns between each side of the frame and the content. */
export const framePadding = 2;
const frameColumns = 2 * (framePadding + 1);
/** The columns that an inner box's border and padding take. */
export const borderColumns = 4;
export const figureGap = 3;

/** A large digit is five pixels wide, with one between it and the next. */
function columnsForDigits(digits: number): number {
  return 6 * digits - 1;
}

/**
 * The large digits that the figure has room for at each scale, and the width from which the box can
 * spare the columns for one more. A longer number is set in a narrower type.
 */
const figureRooms = {
  1: { digits: 3, widthForOneMore: 82 },
  2: { digits: 2, widthForOneMore: 87 },
} as const;

function figureWidthFor(width: number, { hasFrame, figureScale }: Features): number {
  if (!hasFrame) return 0;
  const { digits, widthForOneMore } = figureRooms[figureScale];
  return figureScale * columnsForDigits(width >= widthForOneMore ? digits + 1 : digits);
}

/** The last page stays on the normal screen, so it is drawn however small the terminal is. */
export function planFor(terminal: Size, isLastPage = false): Plan {
  const columns = Math.max(terminal.columns, smallestSize.columns);
  const largest = isLastPage ? largestLastPage : largestPage;
  const rows = Math.min(Math.max(terminal.rows, smallestSize.rows), largest.rows);
  const features = featuresFor({ columns, rows });
  const { hasFrame, airAtTop, airAtBottom } = features;

  const insideMargin = Math.min(columns, Math.max(widestWithoutMargin, columns - marginColumns));
  const pageWidth = Math.min(insideMargin, hasFrame ? largest.columns : widestWithoutFrame);
  const width = hasFrame ? pageWidth - frameColumns : pageWidth;
  const widthIfFramed = Math.max(insideMargin, framedColumns) - frameColumns;
  const figureWidth = figureWidthFor(width, features);
  const headerAndHelp = 2;
  const isLargeEnough =
    terminal.columns >= smallestSize.columns && terminal.rows >= smallestSize.rows;

  return {
    ...features,
    isShown: isLastPage || isLargeEnough,
    pageWidth,
    width,
    height: rows - headerAndHelp - airAtTop - airAtBottom,
    textWidth: Math.min(width, widestText),
    gridWidth: Math.min(width, widthIfFramed),
    figureWidth,
    boxWidth: hasFrame ? width - figureWidth - figureGap : width,
    boxRows: hasFrame ? 3 : 1,
    airOverPrompt: features.figureScale - 1,
    align: hasFrame ? 'center' : 'flex-start',
  };
}

/** The columns that are drawn, which in too small a terminal are fewer than a page's. */
export function drawnColumns(terminal: Size): number {
  return Math.min(terminal.columns, planFor(terminal).pageWidth);
}
