import { parseWholeNumber, wordOf } from '../round/entry.js';
import type { Mode } from './table.js';

const levels = [
  { title: 'Very Easy', max: 5, guesses: 4 },
  { title: 'Easy', max: 10, guesses: 4 },
  { title: 'Middle', max: 15, guesses: 3 },
  { title: 'Hard', max: 30, guesses: 3 },
  { title: 'Very Hard', max: 50, guesses: 2 },
] as const;

export function levelModes(hints: boolean): Mode[] {
  return levels.map(({ title, max, guesses }, index) => ({
    id: 'level',
    title,
    level: index + 1,
    rules: { min: 1, max, guesses, hints },
    offers: 'again',
  }));
}

/** By number or by name: `5`, `very-hard` or `Very Hard`. */
export function findLevel(text: string, hints: boolean): Mode | undefined {
  const name = wordOf(text)?.replaceAll('-', ' ');
  return levelModes(hints).find(
    ({ level, title }) => level === parseWholeNumber(text) || title.toLowerCase() === name,
  );
}
