import { LogTally } from '../../source/engine/records/tallies.js';

export function summarise(log, today, days = {}) {
  const tally = new LogTally();
  for (const line of log) tally.add(line);
  const { stats, ...progress } = tally.result(today, days, {});
  return { ...stats, ...progress };
}
