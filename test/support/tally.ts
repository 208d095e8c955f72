import { LogTally } from '../../source/engine/records/tallies.js';

const others = {
  highScore: null,
  puzzlesSolved: [],
  puzzlesSolvedAlone: [],
  files: { highScore: null, rounds: null, daily: null, settings: null, puzzles: null },
};

export function summarise(log, today, days = {}) {
  const tally = new LogTally();
  for (const line of log) tally.add(line);
  const { stats, ...progress } = tally.result(today, days, others);
  return { ...stats, ...progress };
}
