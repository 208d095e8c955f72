import { stripVTControlCharacters } from 'node:util';
import { render } from 'ink-testing-library';
import { act } from 'react';
import { expect, test } from 'vitest';
import { firstState } from '../../source/command/command.js';
import { transition } from '../../source/engine/flow/transition.js';
import { classic } from '../../source/engine/modes/classic.js';
import { starting } from '../../source/engine/modes/mode.js';
import { App } from '../../source/ui/app.js';
import { openScreen } from '../support/screen.js';

const [left, right, home, end, del] = ['D', 'C', 'H', 'F', '3~'].map((code) => `\x1b[${code}`);

/** The box's text, with a bar before the cell that has ink-text-input's cursor. */
const entryOf = (screen) =>
  /› (.*?_|.*?(?= {2}))/.exec(
    stripVTControlCharacters(screen.styledFrame().replace('\x1b[7m', '|')),
  )[1];

test('the app plays a whole round under the stock library, with no host', async () => {
  const { state } = transition(firstState({ flags: {} }, 'a'), starting(classic));
  const { stdin, lastFrame, unmount } = await act(async () =>
    render(<App first={state} perform={() => {}} />),
  );
  for (const key of '50\r75\r') await act(async () => stdin.write(key));
  expect(lastFrame()).toContain('Please pick a higher number');
  await act(async () => stdin.write('90\r84\r'));
  expect(lastFrame()).toContain('You win!');
  await act(async () => unmount());
});

test.each([
  ['Backspace', '123\b', '12|_'],
  ['Backspace on an emoji', '1🎲\b', '1|_'],
  ['Backspace past the start', '1\b\b\b23', '23|_'],
  ['Backspace on an over-long entry', `${'0'.repeat(999)}\b5`, '5|_'],
  ['Backspace on a letter with marks', '1e\u0301\u0323\b', '1|_'],
  ['←', `57${left}1`, '51|7'],
  ['← past the start', `57${left.repeat(4)}1`, '1|57'],
  ['→ past the end', `57${left}${right.repeat(3)}\b1`, '51|_'],
  ['Home, Delete and End', `157${home}${del}${end}0`, '570|_'],
  ['Ctrl+A, Ctrl+D and Ctrl+E', '157\x01\x04\x050', '570|_'],
  ['Ctrl+U', `123${left}\x1545`, '45|3'],
  ['Ctrl+W', '7 1,000 \x17', '7 |_'],
  ['an entry after one that was edited', `50${left}\r75`, '75|_'],
  ['digits that take two code units', `𝟒𝟐${left}`, '4|2'],
  ['a direction override', '1\u202e2', '1\ufffd2|_'],
])('editing with %s', async (_, keys, entry) => {
  const screen = await openScreen();
  await screen.type(keys);
  expect(entryOf(screen)).toBe(entry);
});

test.each(['\x14', '\t', '\x1b[Z', '\x1bx', '\x1b5', '\x07', '\x1b[A', '\x1b[5~'])(
  '%j puts nothing in the box, and leaves the caret',
  async (key) => {
    const screen = await openScreen();
    await screen.press('5', '7', left, key, '1');
    expect(entryOf(screen)).toBe('51|7');
  },
);

test('a long entry shows the part around the caret', async () => {
  const screen = await openScreen();
  expect(await screen.type(`7${'0'.repeat(99)}3`)).toContain('0003_');
  expect(await screen.type('\x015')).toContain('› 57000');
});

test('a paste goes in at the caret, as text', async () => {
  const screen = await openScreen();
  await screen.type(`57${left}`);
  await screen.paste('\t1\x1b');
  expect(entryOf(screen)).toBe('5 1\ufffd|7');
});
