import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { initialState, transition } from '../../../source/engine/flow/transition.js';
import { viewOf } from '../../../source/engine/flow/view.js';
import { arcade } from '../../../source/engine/modes/arcade.js';
import { classic } from '../../../source/engine/modes/classic.js';
import { dailyGame } from '../../../source/engine/modes/daily.js';
import { levelGames } from '../../../source/engine/modes/levels.js';
import { starting } from '../../../source/engine/modes/mode.js';
import { openPuzzle } from '../../../source/engine/modes/puzzles.js';
import { reverseGame } from '../../../source/engine/modes/reverse.js';
import { seedRandom } from '../../../source/engine/round/random.js';
import { answering, back, goTo, no, submit, switchCoach, yes } from '../../support/actions.js';

const start = starting;
const guess = submit;
const menu = goTo('menu');
const coach = switchCoach;
const reverse = start(reverseGame(classic.rules));
const sound = { type: 'toggle-sound' };
const record = (points, games) => ({
  type: 'report',
  report: { type: 'high-score-read', highScore: { points, games } },
});
const veryHard = levelGames(true)[4];

/** With this seed the secrets are 84 in classic, and 34, 36, 33 from 1 to 50. */
function play(actions, setup = {}) {
  let state = initialState({ random: seedRandom('a'), ...setup });
  const all = [];
  for (const action of actions) {
    const next = transition(state, action);
    state = next.state;
    all.push(...next.effects);
  }
  return { state, effects: (type) => all.filter((effect) => effect.type === type), all };
}

test.each([
  ['classic ends the program', [start(classic), guess(84)], 'play over'],
  ['classic from the menu offers more', [menu, start(classic), guess(84)], 'play again'],
  ['no returns to the menu', [menu, start(classic), guess(84), no], 'menu'],
  ['no ends a level from the command line', [start(veryHard), guess(34), no], 'play over'],
  ['Esc leaves an untouched round', [start(classic), guess('x'), back], 'menu'],
  ['Esc asks about a round with guesses', [start(classic), guess(1), back], 'play leave'],
  ['Esc again stays', [start(classic), guess(1), back, back], 'play'],
  ['q at that question quits', [start(classic), guess(1), back, guess('q')], 'play over'],
  ['q after a round quits', [menu, start(classic), guess(84), guess('q')], 'play over'],
  ['yes leaves', [start(classic), guess(1), back, yes], 'menu'],
  ['Esc asks about a run', [start(arcade), guess(34), yes, back], 'play end-run'],
  ['an ended run is summed up', [start(arcade), guess(34), yes, back, yes], 'summary'],
  ['the summary leads to the menu', [menu, start(arcade), guess(34), no, back], 'menu'],
  ['a run with no win has no summary', [start(arcade), guess(1), back, yes], 'menu'],
  ['quitting sums a run up', [start(arcade), guess(34), yes, guess('q')], 'summary over'],
  ['Esc leaves an untouched Reverse', [reverse, back], 'menu'],
  ['Esc asks about Reverse with answers', [reverse, ...answering('h'), back], 'reverse leave'],
  ['no stays in Reverse', [reverse, ...answering('h'), back, no], 'reverse'],
  ['yes leaves Reverse', [reverse, ...answering('h'), back, yes], 'menu'],
  ['Esc leaves the custom form', [goTo('custom'), guess(5), back], 'menu'],
  ['Esc leaves a level for its list', [start(veryHard), back], 'levels'],
  ['Esc asks about a level with guesses', [start(veryHard), guess(1), back], 'play leave'],
  ['yes then leaves for the list', [start(veryHard), guess(1), back, yes], 'levels'],
  ["Esc leaves a level's result for its list", [start(veryHard), guess(34), back], 'levels'],
  ['no there goes to the menu', [menu, start(veryHard), guess(34), no], 'menu'],
  [
    "Esc leaves a puzzle's result for its list",
    [openPuzzle(1), guess(1), guess(1), back],
    'puzzles',
  ],
  ['Esc leaves a list for the menu', [start(veryHard), back, back], 'menu'],
  ["Esc asks on a run's result", [start(arcade), guess(34), back], 'play end-run'],
  ['no brings Continue back', [start(arcade), guess(34), back, no], 'play continue'],
  ['so does Esc again', [start(arcade), guess(34), back, back], 'play continue'],
  ['yes there sums the run up', [start(arcade), guess(34), back, yes], 'summary'],
  [
    'no in the next round asks nothing',
    [start(arcade), guess(34), back, no, yes, back, no],
    'play',
  ],
  ['Esc asks at a clash in Reverse', [reverse, ...answering('hlllll'), back], 'reverse leave'],
  ['and at one on the last answer', [reverse, ...answering('hhhhhhh'), back], 'reverse leave'],
  ['no brings Undo back', [reverse, ...answering('hlllll'), back, no], 'reverse undo'],
  ['Esc leaves a number that Reverse found', [reverse, ...answering('hc'), back], 'menu'],
  ['Esc on the menu quits', [menu, back], 'menu over'],
])('%s', (_, actions, expected) => {
  const { screen, question, isExiting } = play(actions).state;
  expect([screen.name, question, isExiting && 'over'].filter(Boolean).join(' ')).toBe(expected);
});

describe('arcade', () => {
  const twoWins = [guess(34), yes, guess(1), guess('x'), guess(36), yes, guess(1)];

  test('adds up the rounds won, and saves at each', () => {
    const { state, effects } = play([start(arcade), ...twoWins, back, yes]);
    expect(state.screen.run.score).toEqual({ points: 19, games: 2 });
    expect(effects('save-high-score').map(({ score }) => score.points)).toEqual([10, 19]);
    expect(effects('log-round')).toHaveLength(2);
  });

  test('sounds the record once, when it is taken', () => {
    const { effects } = play([sound, start(arcade), record(15, 2), ...twoWins, guess(33)]);
    expect(effects('play-cue').map(({ cue }) => cue)).toEqual([
      'correct',
      'higher',
      'refused',
      'record',
      'higher',
      'correct',
    ]);
  });

  test.each([
    ['has the record', record(10, 1), true, 'New high score!'],
    ['another window has beaten', record(50, 6), false, 'High score: 50 points in 6 games'],
    ['could not be saved', record(2, 2), false, 'A high score, but it was not saved'],
  ])('sums up a run that %s', (_, stored, isRecord, words) => {
    const { state } = play([start(arcade), guess(34), stored, no]);
    expect(viewOf(state).screen).toMatchObject({ isRecord, record: words });
  });

  test('takes no record that another window has raised since the run began', () => {
    const opening = [start(arcade), record(15, 2), guess(34), record(50, 6)];
    expect(play([...opening, yes, guess(36)]).state.screen.run).toMatchObject({
      score: { points: 20 },
      tookRecord: false,
    });
  });

  test('in practice, saves nothing and takes no record', () => {
    const { state, all } = play([start(arcade), ...twoWins], { seed: 'a' });
    expect(all).toEqual([{ type: 'read-high-score' }]);
    expect(state.screen.run.tookRecord).toBe(false);
  });
});

test.each([
  [[], false],
  [[coach], true],
  [[coach, coach], true],
])('after %j the round is logged as coached: %s', (toggles, coached) => {
  const { effects } = play([start(classic), ...toggles, guess(84)]);
  expect(effects('log-round')[0].round.coached).toBe(coached);
});

test('a round that starts with the coach on is logged as coached', () => {
  const { effects } = play([start(classic), guess(84)], { startsCoached: true });
  expect(effects('log-round')[0].round.coached).toBe(true);
});

test('without hints a miss sounds the same either way, and a loss has its own cue', () => {
  const { effects } = play([sound, start(levelGames(false)[3]), guess(1), guess(30), guess(1)]);
  expect(effects('play-cue').map(({ cue }) => cue)).toEqual(['miss', 'miss', 'lost']);
});

test('the sound key turns everything off if anything is on', () => {
  const { effects } = play([{ ...sound, only: 'music' }, sound, sound]);
  expect(effects('save-settings').map(({ changes }) => changes)).toEqual([
    { music: true },
    { cues: false, music: false },
    { cues: true, music: true },
  ]);
});

test('whatever the player does, a live round keeps its secret and no cue plays unasked', () => {
  const action = fc.oneof(
    fc.constantFrom(menu, back, yes, no, coach, start(classic), start(arcade), start(veryHard)),
    fc.integer({ min: 30, max: 37 }).map(guess),
  );
  fc.assert(
    fc.property(fc.array(action, { maxLength: 30, size: 'max' }), (actions) => {
      const { state, effects } = play(actions);
      const { turns = [], rules } = state.screen.round?.board ?? {};
      const isDone = turns.at(-1)?.answer === 'correct' || turns.length === rules?.guesses;
      expect(JSON.stringify(viewOf(state)).includes('secret')).toBe(isDone);
      expect(effects('play-cue')).toEqual([]);
    }),
  );
});

test.each([
  ['Esc', [start(classic), guess(1), back, yes], 'The number was 84'],
  ['q', [start(classic), guess(1), guess('q')], 'The number was 84'],
  ['ending a run', [start(arcade), guess(34), yes, guess(1), back, yes], 'The number was 36'],
  ['Esc before any guess', [start(classic), back], undefined],
  ['Esc, and then moving on', [start(classic), guess(1), back, yes, goTo('help')], undefined],
  ['q in the daily', [start(dailyGame('2027-01-01')), guess(988), guess('q')], undefined],
])('leaving by %s tells: %s', (_, actions, text) => {
  expect(play(actions).state.response?.texts[0]).toBe(text);
});

test.each([
  ['the next puzzle', [openPuzzle(1), coach, openPuzzle(2)], false, false],
  ['the same puzzle again', [openPuzzle(1), coach, guess(1), guess(1), yes], false, false],
  ['a puzzle after Classic', [start(classic), coach, openPuzzle(1)], false, false],
  ['the next puzzle with --coach', [openPuzzle(1), coach, openPuzzle(2)], true, true],
  ['the next round of a level', [start(veryHard), coach, guess(34), yes], false, true],
])('after Tab, whether %s opens with the coach', (_, actions, startsCoached, isOn) => {
  const { state } = play(actions, { startsCoached });
  expect([Boolean(viewOf(state).screen.advice), state.screen.wasCoached]).toEqual([isOn, isOn]);
});

test.each([
  ['q', true],
  [' QUIT ', true],
  ['quite', false],
  ['Exit', true],
  ['e', false],
])('%j quits: %s', (text, isExiting) => {
  for (const opening of [start(classic), reverse, goTo('custom')]) {
    expect(play([opening, guess(text)]).state.isExiting).toBe(isExiting);
  }
});

test.each([
  ['c', 1],
  [' Copy', 1],
  ['cat', 0],
  ['1298', 0],
])('on a finished daily, %j copies %i times', (text, copies) => {
  const report = { type: 'daily-round-loaded', date: '2027-01-01', days: 'unread', stored: [1298] };
  expect(play([{ type: 'report', report }, submit(text)]).effects('copy')).toHaveLength(copies);
});
