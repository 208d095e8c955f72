import fc from 'fast-check';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { isRemote } from '../../source/terminal/environment.js';
import { KeyReader } from '../../source/terminal/key-reader.js';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** A number among the chunks is a silence of so many milliseconds. */
function keysOver(link, chunks) {
  let keys = '';
  const reader = new KeyReader((key) => {
    keys += { text: key.text, paste: `«${key.text}»` }[key.name] ?? `<${key.name}>`;
  }, link);
  for (const chunk of chunks) {
    if (typeof chunk === 'number') vi.advanceTimersByTime(chunk);
    else reader.read(chunk);
  }
  vi.runAllTimers();
  return keys;
}

const keysOf = (...chunks) => keysOver('local', chunks);

test.each([
  ['quick typing', ['50\r25\r'], '50<enter>25<enter>'],
  ['every kind of Enter', ['\r', '1\n', '2\r\n', '\x1bOM'], '<enter>1<enter>2<enter><enter>'],
  ['CRLF cut in two', ['1\r', '\n2'], '1<enter>2'],
  ['two Enters', ['\r', '\r'], '<enter><enter>'],
  ['a paste', ['1\x1b[200~4\r\x03\x1b[A\x1b[201~2'], '1«4\r\x03\x1b[A»2'],
  ['a slow paste', ['\x1b[200~', 900, 'long enough', 900, '.\x1b[201~'], '«long enough.»'],
  ['a paste with no end', ['\x1b[200~42', 1000, '\r'], '«42»<enter>'],
  ['keys tried during one', ['\x1b[200~', 400, '1', 400, '2', 400, '3'], '«12»3'],
  ['Ctrl+C during one', ['\x1b[200~42', '\x03'], '<ctrl+c>'],
  ['Alt+Backspace', ['\x1b\x7f\x1b\b'], '<ctrl+w><ctrl+w>'],
  ['unknown keys', ['4\x1b[1;5R\x1b[2~\x1bOP\x1b[[A\x1b[2$\x07\x9b2'], '42'],
  ['Alt with a key', ['4\x1bx\x1b\x1b[A2'], '42'],
  ['Alt with a control key', ['4\x1b\x14\x1b\n2'], '42'],
  ["the Linux console's Shift+Tab", ['\x1b\t'], '<shift+tab>'],
  ['Ctrl+C straight after Esc', ['\x1b\x03'], '<esc><ctrl+c>'],
  ["a terminal's reply", ['4\x1b]11;rgb:0000/0000/0000\x1b\\2'], '42'],
  ['reports of modified keys', ['4\x1b[99;5u\x1b[27;5;99~2'], '42'],
  ['mouse clicks, in each form', ['4\x1b[M 5+\x1b[M#\x7f\ufffd\x1b[<0;21;11M2'], '42'],
  ['Ctrl+C inside a broken click', ['\x1b[M', '\x03'], '<ctrl+c>'],
  ['Esc alone', ['\x1b'], '<esc>'],
  ['Esc twice', ['\x1b\x1b'], '<esc><esc>'],
  ['Esc and then a letter', ['\x1b', 'y'], '<esc>y'],
  ['Ctrl+C inside a broken sequence', ['\x1b[1', '\x03'], '<ctrl+c>'],
  ['the numpad in application mode', [...'upnmkjolX'].map((final) => `\x1bO${final}`), '50.-+*/,='],
])('%s', (_, chunks, keys) => {
  expect(keysOf(...chunks)).toBe(keys);
});

test('where a link cuts the input makes no difference', () => {
  const key = fc.constantFrom(
    '4',
    '２',
    '\r\n',
    '\x7f',
    '\x1b[A',
    '\x1bOM',
    '\x1b\t',
    '\x1b[1;5R',
    '\x1b[M 5+',
    '\x1b[200~4\r\x1b[201~',
  );
  fc.assert(
    fc.property(fc.array(key), (keys) => {
      expect(keysOf(...keys.join(''))).toBe(keysOf(keys.join('')));
    }),
  );
});

test('over ssh a sequence may pause for 200 ms, while elsewhere Esc is quick', () => {
  expect(keysOver('remote', ['\x1b', 200, '[', 200, 'B'])).toBe('<down>');
  expect(keysOver('local', ['\x1b', 80, '[B'])).toBe('<esc>[B');
  expect([isRemote({ SSH_CONNECTION: 'here' }), isRemote({})]).toEqual([true, false]);
});
