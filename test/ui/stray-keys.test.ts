import { act } from 'react';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { answering, back, goTo } from '../support/actions.js';
import { openScreen } from '../support/screen.js';

beforeEach(() => void vi.useFakeTimers({ toFake: ['performance', 'setTimeout', 'clearTimeout'] }));
afterEach(() => void vi.useRealTimers());

const wait = (milliseconds) => act(async () => vi.advanceTimersByTime(milliseconds));
const [up, down] = ['\x1b[A', '\x1b[B'];

describe('at a result', () => {
  async function lose() {
    const screen = await openScreen({ words: ['levels', '5'] });
    await wait(5000);
    await screen.type('1\r2\r');
    return screen;
  }

  test('Enter answers only after half a second', async () => {
    const screen = await lose();
    await wait(499);
    expect(await screen.type('\r')).toContain('You lose');
    await wait(1);
    expect(await screen.type('\r')).toContain('2 guesses left');
  });

  test('one guess too many is no answer, however late', async () => {
    const screen = await lose();
    await wait(5000);
    expect(await screen.type('3\r')).toContain('You lose');
    expect(await screen.type('\r')).toContain('2 guesses left');
  });

  test('y answers at once', async () => {
    expect(await (await lose()).type('y')).toContain('2 guesses left');
  });

  test('the rest of a paste is dropped', async () => {
    const screen = await openScreen({ words: ['levels', '5'] });
    expect(await screen.paste('1\n2\ny\n3\n4')).toContain('You lose');
    expect(await screen.type('y')).toMatch(/2 guesses left[\s\S]*› _/);
  });
});

test.each([
  ['a notch of the wheel', up.repeat(3), 'Is it 50?'],
  ['an arrow', up, 'Is it 75?'],
  ['an arrow and then other keys', `${up}${down}l`, 'Is it 56?'],
  ['the word higher', 'higher\r', 'Is it 75?'],
  ['two words', 'HIGHERlower', 'Is it 62?'],
  ['two letters', 'hh', 'Is it 88?'],
  ['keys that need no Latin letter', '+-=', 'Your number is 62'],
])('Reverse takes %s', async (_, keys, text) => {
  const screen = await openScreen({ words: ['reverse'] });
  await screen.type(keys);
  await wait(100);
  expect(screen.frame()).toContain(text);
});

test('Backspace at the question of leaving Reverse undoes nothing', async () => {
  const screen = await openScreen({ words: ['reverse'], actions: [...answering('h'), back] });
  expect(await screen.type('\bu')).toContain('Leave this round?');
  expect(await screen.type('n')).toContain('Is it 75?');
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
