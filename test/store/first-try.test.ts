import { expect, test } from 'vitest';
import { dailyRoundOn } from '../../source/engine/modes/daily.js';
import { printLine } from '../../source/store/round-log.js';
import { Store } from '../../source/store/store.js';
import { writeData } from '../support/data.js';

const date = '2027-01-01';
const { rules, secret } = dailyRoundOn(date);
const guessesOf = { won: [secret], lost: Array(rules.guesses).fill(rules.min) };

function tryAt(hour, outcome) {
  const time = `${date}T${hour}:00:00.000Z`;
  const guesses = guessesOf[outcome];
  return printLine({ time, mode: 'daily', date, rules, secret, guesses, outcome, coached: false });
}

/** All that the menu, the daily, the stats page and the JSON are told. */
function recordOf(...lines) {
  writeData('rounds.jsonl', lines.join('\n'));
  return { days: new Store().readDays(), progress: new Store().readProgress(date) };
}

test.each([
  ['won', 'lost', 1],
  ['lost', 'won', 0],
])('a daily that was %s, and %s later, has only its first try', (first, second, wins) => {
  writeData('daily.json', JSON.stringify({ days: { [date]: guessesOf[second] } }));
  const [early, late] = [tryAt(10, first), tryAt(11, second)];
  const alone = recordOf(early);
  expect(alone.progress).toMatchObject({ streak: wins, stats: { played: 1, won: wins } });
  expect(recordOf(early, late)).toEqual(alone);
  expect(recordOf(late, early)).toEqual(alone);
  expect(recordOf(early, late, early)).toEqual(alone);
});

test('two tries of the same moment give one record, in either order', () => {
  const [won, lost] = [tryAt(10, 'won'), tryAt(10, 'lost')];
  expect(recordOf(won, lost)).toEqual(recordOf(lost, won));
});

test('a daily takes its place in the trend by its time', () => {
  const classicAt = (hour) =>
    tryAt(hour, 'lost').replace(`"mode":"daily","date":"${date}"`, '"mode":"custom"');
  const { recent } = recordOf(classicAt(10), tryAt(11, 'won'), classicAt(12)).progress;
  expect(recent.map(({ guesses }) => guesses)).toEqual([10, 1, 10]);
});
