import fc from 'fast-check';
import { act } from 'react';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { localDate } from '../../source/engine/modes/calendar.js';
import { dailyRoundOn } from '../../source/engine/modes/daily.js';
import { answering, back, goTo, guesses, submit, yes } from '../support/actions.js';
import { openScreen } from '../support/screen.js';

beforeEach(() => void vi.useFakeTimers({ toFake: ['performance'] }));
afterEach(() => void vi.useRealTimers());

const wait = (milliseconds) => act(async () => vi.advanceTimersByTime(milliseconds));
const [up, down] = ['\x1b[A', '\x1b[B'];
const wonDaily = () => ({
  words: ['daily'],
  actions: guesses(dailyRoundOn(localDate(new Date())).secret),
});

const pagesWithABox = {
  'a guess': () => ({}),
  'a slip': () => ({ words: ['puzzles', '9'], actions: guesses(50) }),
  'a lost puzzle': () => ({ words: ['puzzles', '1'], actions: guesses(1, 1) }),
  'a won round': () => ({ words: ['arcade'], actions: guesses(34) }),
  'leaving a round': () => ({ actions: [submit(50), back] }),
  'ending a run': () => ({ words: ['arcade'], actions: [submit(34), yes, back] }),
  'a finished daily': wonDaily,
  Reverse: () => ({ words: ['reverse'], actions: answering('h') }),
  'a contradiction': () => ({ words: ['reverse'], actions: answering('hlllll') }),
  'the custom form': () => ({ words: ['menu'], actions: [goTo('custom')] }),
};

test.each(Object.entries(pagesWithABox))(
  'at %s no run of characters and Backspaces changes the state',
  async (_, options) => {
    const states = [];
    const screen = await openScreen({ ...options(), onState: (state) => states.push(state) });
    const key = fc.oneof(
      fc.constantFrom(...'ynuhlcqYNUjk +-=5\b\b\b'),
      fc.string({ unit: 'grapheme', minLength: 1, maxLength: 1 }),
    );
    const property = fc.asyncProperty(fc.array(key), async (keys) => {
      await wait(1000);
      await screen.press('\x15', ...keys);
      expect(states).toHaveLength(1);
    });
    await fc.assert(property, { numRuns: 20 });
  },
);

describe('at a result', () => {
  async function lose() {
    const screen = await openScreen({ words: ['levels', '5'] });
    await wait(5000);
    await screen.type('1\r2\r');
    return screen;
  }

  test('an empty box means yes only after 0.7 s with no Enter', async () => {
    const screen = await lose();
    for (const pause of [699, 40, 699]) {
      await wait(pause);
      expect(await screen.type('\r')).toContain('You lose');
    }
    await wait(700);
    expect(await screen.type('\r')).toContain('2 guesses left');
  });

  test('one guess too many is told what to enter, and the result stays', async () => {
    const screen = await lose();
    await wait(5000);
    expect(await screen.type('3\r')).toMatch(
      /You lose[\s\S]*Enter y for yes[\s\S]*Not just bad luck/,
    );
  });

  test('the question stays in view as yes is typed, and a clean round follows', async () => {
    const screen = await lose();
    expect(await screen.type('Yes')).toContain('› Play again? (Y/N) Yes_');
    expect(await screen.type('\r')).toBe((await openScreen({ words: ['levels', '5'] })).frame());
  });

  test('the rest of a paste is dropped', async () => {
    const screen = await openScreen({ words: ['levels', '5'] });
    expect(await screen.paste('1\n2\ny\n3\n4')).toContain('You lose');
    expect(await screen.type('y\r')).toMatch(/2 guesses left[\s\S]*› _/);
  });
});

test.each([
  ["a run's summary", () => ({ words: ['menu'] }), '134\rno\r', 'Final score'],
  [
    'a finished daily',
    () => ({ words: ['menu'], actions: [{ type: 'open-daily' }] }),
    `${wonDaily().actions[0].text}\r`,
    'You win!',
  ],
])('a held Enter does not skip %s', async (_, options, keys, text) => {
  const screen = await openScreen(options());
  await screen.type(keys);
  await wait(500);
  expect(await screen.type('\r\r')).toContain(text);
  await wait(700);
  expect(await screen.type('\r')).toContain('· Menu');
});

test('Enter leaves a round at once, since that question is no result', async () => {
  expect(await (await openScreen()).type('50\r\x1b\r')).toContain('· Menu');
});

test.each([
  ['a notch of the wheel', up.repeat(3), 'Is it 50? higher_'],
  ['arrows and Enter', `${up}\r${up}${down}\r`, 'Is it 62? _'],
  ['words in any case', 'HIGHER\rl\rUndo\r', 'Is it 75? _'],
  ['words that would mean the opposite', 'too high\r', /Is it 50\? _[\s\S]*! Answer h \(higher\)/],
  ['entries that need no Latin letter', '+\r-\r=\r', 'Your number is 62'],
])('Reverse takes %s', async (_, keys, text) => {
  expect(await (await openScreen({ words: ['reverse'] })).type(keys)).toMatch(text);
});

test('a paste plays Reverse to its end, and leaves nothing for the next round', async () => {
  const screen = await openScreen({ words: ['reverse'] });
  expect(await screen.paste('h\nc\ny\nh')).toContain('Your number is 75');
  expect(await screen.type('y\r')).toContain('Is it 50? _');
});

test('u at the question of leaving Reverse undoes nothing', async () => {
  const screen = await openScreen({ words: ['reverse'], actions: [...answering('h'), back] });
  expect(await screen.type('u\r')).toContain('Leave this round?');
  expect(await screen.type('n\r')).toContain('Is it 75?');
});

test('Ctrl+D deletes the last character, and only then quits', async () => {
  const states = [];
  const screen = await openScreen({ onState: (state) => states.push(state.isExiting) });
  await screen.type('5\x01\x04');
  expect(states).toEqual([false]);
  await screen.type('\x04');
  expect(states).toEqual([false, true]);
});

test('Ctrl+T works below 40×12', async () => {
  const screen = await openScreen({ columns: 30, rows: 8 });
  await screen.type('\x14');
  expect(await screen.resize({ columns: 80, rows: 24 })).toContain('sound: on');
});

test('a form takes the first line of a paste, and goes no further', async () => {
  const screen = await openScreen({ words: ['menu'], actions: [goTo('custom')] });
  expect(await screen.paste('5\n50\n3\n\n')).toMatch(/› Lowest number +5_/);
});

test('the custom form reopens with its last values, and typing replaces one', async () => {
  const screen = await openScreen({ words: ['menu'], actions: [goTo('custom')] });
  await screen.type('5\r50\r3\r\r');
  await screen.press('\x1b');
  expect(await screen.type('4')).toMatch(/Lowest number +_5\b.*\n.*number +50\b.*\n.*Guesses +3\b/);
  expect(await screen.type('7\r\r\r\r')).toMatch(/3 guesses left[\s\S]*between 7 and 50/);
});

test('guesses that were left blank go on following the range', async () => {
  const screen = await openScreen({ words: ['menu'], actions: [goTo('custom')] });
  await screen.type('\r7\r\r\r');
  await screen.press('\x1b');
  expect(await screen.type('4\r1000\r')).toMatch(/Guesses +_10\b/);
});
