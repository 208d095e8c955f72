import chalk from 'chalk';
import type { Tree } from '../../engine/coach/tree.js';
import { numbersText, ordinalText } from '../../engine/round/text.js';
import { colors, paint } from '../theme.js';

const columnsPerNumber = 3;
const labelGap = 2;

/** Draws a number with a branch to each side, each ending above a possible next guess. */
function node(label: string, arm: number): string {
  const half = '─'.repeat(arm - Math.ceil(label.length / 2));
  return `╭${(half + label).padEnd(2 * arm - 1, '─')}╮`;
}

/** One guess's numbers, each centred on its own column, with those on the path in parentheses. */
function rowOf(numbers: readonly number[], arm: number, path: readonly number[]): string {
  let line = '';
  for (const number of numbers) {
    const label = path.includes(number) ? `(${number})` : String(number);
    const text = arm > 0 ? node(label, arm) : label;
    const start = columnsPerNumber * number - 1 - Math.ceil(text.length / 2);
    line = line.padEnd(start) + text;
  }
  return line;
}

/** Draws a row for each guess, with the root's two branches named. */
function branchesOf({ rows, path }: Tree): string[] {
  const lines = rows.map((numbers, depth) => {
    const rowsBelow = rows.length - depth - 1;
    // Each row's arms are twice as long as the next one's, and the last row has none.
    const arm = rowsBelow > 0 ? columnsPerNumber * 2 ** (rowsBelow - 1) : 0;
    const line = rowOf(numbers, arm, path);
    if (depth === 0) return line.replace(/╭.*/, (root) => `lower${root}higher`);
    return ' '.repeat('lower'.length) + line;
  });
  const margin = Math.min(...lines.map((line) => line.search(/\S/)));
  return lines.map((line) => line.slice(margin));
}

/** Draws the branches with what each row can find, unless that would be too wide. */
export function treePicture(tree: Tree, width: number): string | undefined {
  const branches = branchesOf(tree);
  const columns = Math.max(...branches.map(({ length }) => length)) + labelGap;
  const labels = tree.rows.map(({ length }, depth) => {
    const ordinal = ordinalText(depth + 1);
    const finds = `can find ${numbersText(length)}`;
    return [`${ordinal} guess ${finds}`, `${ordinal} ${finds}`, `${ordinal} can find ${length}`];
  });
  const wording = labels.at(-1)?.findIndex(({ length }) => columns + length <= width) ?? -1;
  if (wording < 0) return undefined;
  return branches
    .map((line, depth) => `${line.padEnd(columns)}${labels[depth]?.[wording]}`)
    .join('\n')
    .replace(/\(\d+\)/g, (taken) => paint(chalk.bold(taken), colors.good))
    .replace(/[╭─╮]+/g, (text) => paint(text, colors.muted))
    .replace(/lower|higher/g, (hint) => paint(hint, colors[hint as 'lower' | 'higher']));
}
