import { expect, test } from 'vitest';
import { readLines } from '../../source/plain/lines.js';

test.each([
  ['every line ending', ['1\n2\r\n3\r4'], ['1', '2', '3', '4']],
  ['CRLF cut in two', ['1\r', '\n2\n'], ['1', '2']],
  ['empty lines', ['\n\n'], ['', '']],
  ['a line in pieces', ['4', '2\n'], ['42']],
  ['an endless line', [...Array(100).fill('9'.repeat(9999)), '\n1'], ['9'.repeat(401), '1']],
])('%s', async (_, chunks, expected) => {
  const lines = [];
  for await (const line of readLines(chunks)) lines.push(line);
  expect(lines).toEqual(expected);
});
