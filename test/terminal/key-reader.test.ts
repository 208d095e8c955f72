import fc from 'fast-check';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { createKeyReader } from '../../source/terminal/key-reader.js';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

function keysOf(...chunks) {
  let keys = '';
  const read = createKeyReader((key) => {
    keys += key.text ?? `<${key.name}>`;
  });
  for (const chunk of chunks) read(chunk);
  vi.runAllTimers();
  return keys;
}

test.each([
  ['a paste', ['50\r25\r'], '50<enter>25<enter>'],
  ['every kind of Enter', ['\r', '1\n', '2\r\n', '\x1bOM'], '<enter>1<enter>2<enter><enter>'],
  ['CRLF cut in two', ['1\r', '\n2'], '1<enter>2'],
  ['two Enters', ['\r', '\r'], '<enter><enter>'],
  ['paste markers', ['\x1b[200~42\x1b[201~'], '42'],
  ['unknown keys', ['4\x1b[1;5R\x1b[3~\x1bOP\x1b[[A\x1b[2$\x01\x9b2'], '42'],
  ['Alt with a key', ['4\x1bx\x1b\x1b[A2'], '42'],
  ["a terminal's reply", ['4\x1b]11;rgb:0000/0000/0000\x1b\\2'], '42'],
  ['Esc alone', ['\x1b'], '<esc>'],
  ['Esc twice', ['\x1b\x1b'], '<esc><esc>'],
  ['Esc and then a letter', ['\x1b', 'y'], '<esc>y'],
  ['Ctrl+C inside a broken sequence', ['\x1b[1', '\x03'], '<ctrl+c>'],
  ['the numpad in application mode', ['\x1bOu\x1bOp'], '50'],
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
    '\x1b[1;5R',
    '\x1b[200~',
  );
  fc.assert(
    fc.property(fc.array(key), (keys) => {
      expect(keysOf(...keys.join(''))).toBe(keysOf(keys.join('')));
    }),
  );
});
