import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const pages = [
  'readme.md',
  ...readdirSync('docs')
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];

function shellLinesOn(page) {
  const blocks = [...readFileSync(page, 'utf8').matchAll(/^```sh\n(.*?)\n```/gms)];
  return blocks.flatMap(([, lines]) => lines.split('\n'));
}

// An interactive zsh has no comments, and would pass one on as arguments.
test('no shell block in the manual holds a comment', () => {
  expect(pages.flatMap(shellLinesOn).filter((line) => /(^|\s)#/.test(line))).toEqual([]);
});

test('the readme opens with one command to play, and one to test', () => {
  expect(shellLinesOn('readme.md').slice(0, 2)).toEqual([
    'npm ci && npm start',
    'npm ci && npm test',
  ]);
});
