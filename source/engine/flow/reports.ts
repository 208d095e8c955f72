import { dailyStatus } from '../modes/daily.js';
import { mergeSolved } from '../modes/puzzles.js';
import { beats } from '../round/scoring.js';
import type { Report } from './actions.js';
import { showDay } from './daily-flow.js';
import { show } from './navigation.js';
import type { State } from './state.js';

/** Takes in what came of an effect. */
export function withReport(state: State, report: Report): State {
  const { records, notices } = state;
  switch (report.type) {
    case 'high-score-read': {
      // A record that could not be saved still stands until the program ends.
      const { highScore } = report;
      const isBetter = highScore && beats(highScore, records.highScore);
      return isBetter ? { ...state, records: { ...records, highScore } } : state;
    }
    case 'daily-status-read': {
      const { today, days } = report;
      return { ...state, records: { ...records, today, dailyStatus: dailyStatus(today, days) } };
    }
    case 'daily-round-loaded':
      return showDay(state, report.date, report.days);
    case 'daily-saved':
      return state.screen.name === 'play'
        ? showDay(state, report.date, report.days, state.screen.round.board)
        : state;
    case 'puzzles-read':
      return {
        ...state,
        records: { ...records, solved: mergeSolved(records.solved, report.solved) },
      };
    case 'stats-read':
      return show(state, { name: 'stats', progress: report.progress });
    case 'sound-checked':
      return report.problem === state.soundProblem
        ? state
        : { ...state, soundProblem: report.problem };
    case 'notice':
      return notices.includes(report.text)
        ? state
        : { ...state, notices: [...notices, report.text] };
  }
}
