import {
  type AnsiCode,
  styledCharsToString as joinEach,
  reduceAnsiCodesIncremental,
  type StyledChar,
  type Token,
} from '@alcalzone/ansi-tokenize';

export { tokenize } from '@alcalzone/ansi-tokenize';

/** The library gives every cell a copy of its styles. Here a run of cells shares one list. */
export function styledCharsFromTokens(tokens: readonly Token[]): StyledChar[] {
  const cells: StyledChar[] = [];
  let styles: AnsiCode[] = [];
  for (const token of tokens) {
    if (token.type === 'ansi') styles = reduceAnsiCodesIncremental(styles, [token]);
    if (token.type === 'char')
      cells.push({ type: 'char', value: token.value, fullWidth: token.fullWidth, styles });
  }
  return cells;
}

function haveOneStyle({ styles: first }: StyledChar, { styles: second }: StyledChar): boolean {
  return first === second || (first.length === 0 && second.length === 0);
}

/** The library works out a change of style for every cell. Given whole runs, it has few to do. */
export function styledCharsToString(cells: readonly StyledChar[]): string {
  const runs: StyledChar[] = [];
  for (const cell of cells) {
    const run = runs.at(-1);
    if (run && haveOneStyle(run, cell)) run.value += cell.value;
    else runs.push({ ...cell });
  }
  return joinEach(runs);
}
