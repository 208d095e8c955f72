import type { PointsTable } from './rules.js';
import { counted } from './text.js';
import { type Unread, unreadText } from './unread.js';

/** The totals of a run. `games` counts its rounds won, since that is what players call them. */
export type Score = { readonly points: number; readonly games: number };

/** This is undefined until a run has set one. */
export type HighScore = Score | Unread | undefined;

export const noScore: Score = { points: 0, games: 0 };

export function pointsFor(table: PointsTable, ordinal: number): number {
  return table[Math.min(ordinal, table.length) - 1] ?? 0;
}

export function pointsText(points: number): string {
  return counted(points, 'point');
}

/** Sorts the best first: more points, then fewer games. */
export function compareScores(a: Score, b: Score): number {
  return b.points - a.points || a.games - b.games;
}

export function beats(score: Score, record: Score | undefined): boolean {
  return compareScores(score, record ?? noScore) < 0;
}

export function totalsText({ points, games }: Score): string {
  return `Score: ${points}  Games: ${games}`;
}

export function scoreText({ points, games }: Score): string {
  return `${pointsText(points)} in ${counted(games, 'game')}`;
}

export function highScoreText(record: HighScore): string {
  if (record === 'unread') return `High score: ${unreadText}`;
  return `High score: ${record ? scoreText(record) : 'none yet'}`;
}
