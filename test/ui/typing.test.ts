import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { arcade } from '../../source/engine/modes/arcade.js';
import { dailyRoundOn } from '../../source/engine/modes/daily.js';
import { starting } from '../../source/engine/modes/mode.js';
import {
  answering,
  back,
  goTo,
  guesses,
  no,
  submit,
  switchCoach,
  yes,
} from '../support/actions.js';
import { winningActions } from '../support/puzzles.js';
import { openScreen } from '../support/screen.js';

const smallest = { columns: 40, rows: 12 };
const [up, down] = ['\x1b[A', '\x1b[B'];
const wonDaily = () => ({
  words: ['daily'],
  actions: guesses(dailyRoundOn('2027-01-01').secret),
});

const onPage = (place) => ({ words: ['menu'], actions: [goTo(place)] });

const pages = {
  'a guess': () => ({}),
  'a slip': () => ({ words: ['puzzles', '9'], actions: guesses(50) }),
  'a lost puzzle': () => ({ words: ['puzzles', '1'], actions: guesses(1, 1) }),
  'a won round': () => ({ words: ['arcade'], actions: guesses(34) }),
  'leaving a round': () => ({ actions: [submit(50), back] }),
  'ending a run': () => ({ words: ['arcade'], actions: [submit(34), yes, back] }),
  'a finished daily': wonDaily,
  Reverse: () => ({ words: ['reverse'], actions: answering('h') }),
  'a contradiction': () => ({ words: ['reverse'], actions: answering('hlllll') }),
  "the form's last row": () => ({
    words: ['menu'],
    actions: [goTo('custom'), ...guesses(1, 9, 4)],
  }),
  'a summary': () => ({ words: ['menu'], actions: [starting(arcade), submit(34), no] }),
  ...Object.fromEntries(
    ['menu', 'levels', 'puzzles', 'custom', 'stats', 'help'].map((place) => [
      place,
      () => onPage(place),
    ]),
  ),
};

test.each(Object.entries(pages))(
  'at %s no run of characters and Backspaces changes more of the state than a marker',
  async (_, options) => {
    const states = [];
    const screen = await openScreen({
      ...options(),
      ...smallest,
      onState: ({ markers: _, ...state }) => states.push(state),
    });
    const key = fc.oneof(
      fc.constantFrom(...'ynuhlcqYNUjk +-=5\b\b\b'),
      fc.string({ unit: 'grapheme', minLength: 1, maxLength: 1 }),
    );
    const property = fc.asyncProperty(fc.array(key), async (keys) => {
      // Space keeps its job while nothing is typed, which in a list is to choose.
      await screen.press('\x15');
      for (const each of keys)
        if (each !== ' ' || /\S_/.test(screen.frame())) await screen.press(each);
      for (const state of states.splice(1)) expect(state).toEqual(states[0]);
    });
    await fc.assert(property, { numRuns: 20 });
  },
);

const waysToQuit = ['q\r', 'Quit\r', 'exit\r'];

test.each(Object.keys(pages).map((name, index) => [name, waysToQuit[index % waysToQuit.length]]))(
  'at %s, %j and Ctrl+D quit at their last key',
  async (name, word) => {
    for (const keys of [word, '\x04']) {
      let isExiting = true;
      const screen = await openScreen({
        ...pages[name](),
        ...smallest,
        onState: (state) => ({ isExiting } = state),
      });
      if (keys.length > 1) await screen.press(keys.slice(0, -1));
      expect(isExiting).toBe(false);
      await screen.press(keys.at(-1));
      expect(isExiting).toBe(true);
    }
  },
);

describe('at a result', () => {
  async function lose() {
    const screen = await openScreen({ words: ['levels', '5'] });
    await screen.type('1\r2\r');
    return screen;
  }

  test('an empty box means yes', async () => {
    expect(await (await lose()).type('\r')).toContain('2 guesses left');
  });

  test('one guess too many is told what to enter, and the result stays', async () => {
    const screen = await lose();
    expect(await screen.type('3\r')).toMatch(
      /You lose[\s\S]*Not just bad luck[\s\S]*Enter y for yes/,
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
  ['a guess', '500\r', 'not between 1 and 100'],
  ['a slip', 'x\r', 'Please enter a whole number'],
  ['a won round', 'x\r', 'Enter y for yes'],
  ['a finished daily', 'x\r', 'Enter c to copy'],
  ['Reverse', 'x\r', '! Answer h'],
  ['menu', 'x\r', "Enter a row's number"],
  ['stats', 'x\r', 'Enter q to quit'],
  ['custom', 'x\r', 'must be a whole number'],
  ["the form's last row", 'x\r', 'Enter y for yes'],
])('at %s, the refusal of %j goes at the next edit, for good', async (page, keys, refusal) => {
  const screen = await openScreen(pages[page]());
  expect(await screen.type(keys)).toContain(refusal);
  expect(await screen.type('5')).not.toContain(refusal);
  expect(await screen.type('\b')).not.toContain(refusal);
});

test('the last hint comes back when a refusal goes', async () => {
  const screen = await openScreen();
  expect(await screen.type('50\r500\r')).not.toContain('higher number');
  expect(await screen.type('7')).toContain('Please pick a higher number');
});

test('a paste that finishes a bad entry is refused, as typing would be', async () => {
  const screen = await openScreen();
  await screen.type('5');
  expect(await screen.paste('00\n')).toMatch(/› _[\s\S]*not between 1 and 100/);
});

test('Enter alone answers yes to leaving a round', async () => {
  expect(await (await openScreen()).type('50\r\x1b\r')).toContain('· Menu');
});

test.each([
  ['menu', '7', 'Stats', '· Stats'],
  ['menu', '8', 'How to play', '· How to play'],
  ['menu', '3', 'Levels', '› 1 Very Easy'],
  ['menu', '4', 'Custom', '› Lowest number'],
  ['menu', 'STATS', 'Stats', '· Stats'],
  ['menu', 'pl', 'Play', '· Arcade'],
  ['menu', 'help', 'How to play', '· How to play'],
  ['menu', '７', 'Stats', '· Stats'],
  ['menu', 'mu', 'Music', '› m Music on'],
  ['levels', 'very hard', 'Very Hard', '· Very Hard'],
  ['levels', 'very-h', 'Very Hard', '· Very Hard'],
  ['levels', 'very', 'Very Easy', '· Very Easy'],
  ['levels', 'm', 'Menu', '· Menu'],
  ['levels', 'mi', 'Middle', '· Middle'],
  ['levels', 'h', 'Hints', /› h Hints +off/],
  ['levels', 'ha', 'Hard', '· Hard'],
  ['puzzles', '12', 'Up to 9', '· Puzzle 12'],
  ['puzzles', 'liar', 'Random', 'Random puzzle, Liar'],
  ['puzzles', 'm', 'Menu', '· Menu'],
  ['puzzles', 'ran', 'Random, any kind', 'Random puzzle'],
])('in the %s, %s selects %s, and Enter opens it', async (place, typed, row, opened) => {
  const screen = await openScreen(onPage(place));
  const frame = await screen.press(typed);
  expect(frame).toMatch(new RegExp(`› +\\w+ ${row}`));
  expect(frame).toContain(`› ${typed}_ · enter choose`);
  expect(await screen.type('\r')).toMatch(opened);
});

test('Esc and then Enter opens the same list again', async () => {
  const screen = await openScreen({ words: ['menu'] });
  expect(await screen.type('3\r\x1b\r')).toContain('· Levels');
});

test('Esc goes back a step at a time, to the row that leads on, and says where', async () => {
  const screen = await openScreen({ words: ['levels', 'hard'] });
  expect(screen.frame()).toContain('esc levels');
  expect(await screen.type('\x1b')).toMatch(/› 4 Hard[\s\S]*esc menu/);
  expect(await screen.type('\x1b')).toMatch(/› 3 Levels[\s\S]*esc quit/);
});

test('a puzzle that was won with help is Esc and Enter from a fresh try', async () => {
  const actions = [switchCoach, ...winningActions(2)];
  const screen = await openScreen({ words: ['puzzles', '2'], actions });
  expect(screen.frame()).toMatch(/with help[\s\S]*esc puzzles/);
  expect(await screen.type('\x1b\r')).toMatch(/Puzzle 2.*3 guesses left/);
  expect(screen.frame()).not.toContain('Safe guesses');
});

test('a word that names no row selects none, and Enter says what may be entered', async () => {
  const screen = await openScreen(onPage('menu'));
  expect((await screen.type('stax')).match(/›/g)).toHaveLength(1);
  expect(await screen.type('\b')).toContain('› 7 Stats');
  expect(await screen.type('x\r')).toMatch(/· Menu[\s\S]*Enter a row's number or name/);
});

test.each([
  ['Esc', '\x1b', '› 1 Play'],
  ['an arrow', down, '› 4 Custom'],
  ['←', '\x1b[D', '› 3 Levels'],
  ['Backspace', '\b\b', '› 1 Play'],
])('%s clears what was typed in a list', async (_, keys, row) => {
  const screen = await openScreen(onPage('menu'));
  await screen.type(`le${keys}`);
  expect(screen.frame()).toContain(row);
  expect(screen.frame()).not.toContain('_');
});

test('a space starts no entry on a page where it has no job', async () => {
  const screen = await openScreen(pages['a summary']());
  const before = screen.frame();
  expect(await screen.type(' ')).toBe(before);
});

test.each(['levels', 'puzzles', 'stats', 'help'])('menu leads back from the %s', async (place) => {
  expect(await (await openScreen(onPage(place))).type('menu\r')).toContain('· Menu');
});

test.each([
  ['n\r', 'Custom, no hints'],
  [' yes\r', /Custom ─+ ■/],
  ['h\r', 'Enter y for yes'],
])("the form's last row takes %j", async (keys, text) => {
  const screen = await openScreen(onPage('custom'));
  expect(await screen.type(`${up}${keys}`)).toMatch(text);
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

test.each([
  ['menu', 'stats\n2\n', '· Stats'],
  ['levels', ' hard', '· Hard'],
  ['help', 'menu\r\n', '· Menu'],
  ["the form's last row", 'n', 'Custom, no hints'],
])('at %s, the first line of the paste %j is typing', async (page, text, opened) => {
  const screen = await openScreen(pages[page]());
  expect(await screen.paste(text)).toMatch(/› \w+_ · enter/);
  expect(await screen.type('\r')).toContain(opened);
});

test('a form takes the first line of a paste, and goes no further', async () => {
  const screen = await openScreen({ words: ['menu'], actions: [goTo('custom')] });
  expect(await screen.paste('5\n50\n3\n\n')).toMatch(/› Lowest number +5_/);
});

test('the custom form reopens with its last values, and typing replaces one', async () => {
  const screen = await openScreen({ words: ['menu'], actions: [goTo('custom')] });
  await screen.type('5\r50\r3\r\r');
  await screen.press('\x1b');
  expect(await screen.type('4\r')).toMatch(
    /Lowest number +_5\b.*\n.*number +50\b.*\n.*Guesses +3\b/,
  );
  expect(await screen.type('7\r\r\r\r')).toMatch(/3 guesses left[\s\S]*between 7 and 50/);
});

test.each([
  ['n', 'n\r'],
  ['Space', ' \r'],
])('hints that %s turned off in the form stay off there, and on in the levels', async (_, keys) => {
  const screen = await openScreen(onPage('custom'));
  expect(await screen.type(`${up}${keys}`)).toContain('Custom, no hints');
  expect(await screen.type('\x1b4\r')).toMatch(/Hints +off/);
  expect(await screen.type('\x1b3\r')).toMatch(/Hints +on/);
});

test('Enter on the guesses names a range that is wrong, and goes to it', async () => {
  const screen = await openScreen(onPage('custom'));
  expect(await screen.type(`500${down}${down}\r`)).toMatch(
    /› Highest number[\s\S]*Highest number \(100\) must be above the lowest number \(500\)/,
  );
});

test('guesses that were left blank go on following the range', async () => {
  const screen = await openScreen({ words: ['menu'], actions: [goTo('custom')] });
  await screen.type('\r7\r\r\r');
  await screen.press('\x1b');
  expect(await screen.type('4\r\r1000\r')).toMatch(/Guesses +_10\b/);
});

describe("a command's flags belong to its own mode", () => {
  const formHas = (max, hints) => new RegExp(`Highest number +${max}\\b[\\s\\S]*Hints +${hints}`);

  test.each([
    ['custom', { max: '50', hints: false }, formHas(50, 'off'), /Hints +on/],
    ['levels', { hints: false }, formHas(100, 'on'), /Hints +off/],
    ['reverse', { max: '50' }, formHas(100, 'on'), /Hints +on/],
  ])('after guess %s with %j', async (word, flags, form, levels) => {
    const screen = await openScreen({ words: [word], flags });
    expect(await screen.type('\x1b4\r')).toMatch(form);
    expect(await screen.type('\x1b3\r')).toMatch(levels);
  });
});
