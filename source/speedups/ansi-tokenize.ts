import {
  type AnsiCode,
  ansiCodesToString,
  diffAnsiCodes,
  reduceAnsiCodesIncremental,
  type StyledChar,
  tokenize as tokensOf,
} from '@alcalzone/ansi-tokenize';
import { memoised } from './memoised.js';

// Ink turns every line of every frame into cells and back, though a key changes only a few lines
// and the game has only a few styles. These stand in for the three functions that it uses.

type Styles = AnsiCode[];

const cellsByLine = new Map<string, StyledChar[]>();
const changesByCodes = new Map<string, string>();

const codesOf = (styles: Styles): string => styles.map(({ code }) => code).join('');

function cellsOf(line: string): StyledChar[] {
  const cells: StyledChar[] = [];
  let styles: Styles = [];
  for (const token of tokensOf(line)) {
    if (token.type === 'ansi') styles = reduceAnsiCodesIncremental(styles, [token]);
    else cells.push({ type: 'char', value: token.value, fullWidth: token.fullWidth, styles });
  }
  return cells;
}

/** Ink only hands the tokens on to the next function, so the line itself can stand for them. */
export function tokenize(line: string): string {
  return line;
}

export function styledCharsFromTokens(line: string): StyledChar[] {
  return memoised(cellsByLine, line, cellsOf);
}

function changeOfStyle(from: Styles, to: Styles): string {
  if (from === to || from.length + to.length === 0) return '';
  return memoised(changesByCodes, `${codesOf(from)} ${codesOf(to)}`, () =>
    ansiCodesToString(diffAnsiCodes(from, to)),
  );
}

export function styledCharsToString(cells: readonly StyledChar[]): string {
  let text = '';
  let styles: Styles = [];
  for (const cell of cells) {
    text += changeOfStyle(styles, cell.styles) + cell.value;
    styles = cell.styles;
  }
  return text + changeOfStyle(styles, []);
}
