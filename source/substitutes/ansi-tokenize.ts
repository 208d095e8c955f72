import { styledCharsToString as joinEach, type StyledChar } from '@alcalzone/ansi-tokenize';

export { styledCharsFromTokens, tokenize } from '@alcalzone/ansi-tokenize';

function haveOneStyle({ styles: first }: StyledChar, { styles: second }: StyledChar): boolean {
  return (
    first.length === second.length && first.every(({ code }, index) => code === second[index]?.code)
  );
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
