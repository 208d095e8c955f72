import chalk from 'chalk';
import type { Tree } from '../../engine/coach/tree.js';
import { numbersText } from '../../engine/round/text.js';
import { colors, paint } from '../theme.js';

const columnsPerNumber = 3;

/** Draws a number with a branch to each side, each ending above a possible next guess. */
function node(label: string, arm: number): string {
  const half = '─'.repeat(arm - Math.ceil(label.length / 2));
  return `╭${(half + label).padEnd(2 * arm - 1, '─')}╮`;
}

/** Draws a row for each guess, with the path in parentheses, unless that would be too wide. */
export function treePicture({ rows, path }: Tree, width: number): string | undefined {
  const lines = rows.map((numbers, depth) => {
    const arm = columnsPerNumber * Math.floor(2 ** (rows.length - depth - 2));
    const branches = numbers.reduce((line, number) => {
      const label = path.includes(number) ? `(${number})` : String(number);
      const text = arm > 0 ? node(label, arm) : label;
      return line.padEnd(columnsPerNumber * number - 1 - Math.ceil(text.length / 2)) + text;
    }, '');
    const columns = columnsPerNumber * rows.flat().length + 1;
    return `guess ${depth + 1} ${branches.padEnd(columns)} ${numbersText(numbers.length)}`;
  });
  if (lines.some(({ length }) => length > width)) return undefined;
  return lines
    .join('\n')
    .replace(/guess \d|[╭─╮]+/g, (text) => paint(text, colors.muted))
    .replace(/\(\d+\)/g, (taken) => paint(chalk.bold(taken), colors.good));
}
