import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { quoted, quotedPath } from '../../source/command/quoting.js';
import { needs, needsUnix } from '../support/needs.js';
import { pretendWindows } from '../support/platform.js';
import { findProgram } from '../support/program.js';

const awkward = [
  'a$b c',
  'luck!',
  'a\\b',
  '=x',
  '@x',
  'a,b',
  '-a.b',
  "it's",
  '"so"',
  '`id`',
  '~',
  '*',
];

test.each(['sh', 'bash', 'zsh'])('%s reads each quoted word back as it was', (name) => {
  needsUnix('single quotes');
  const shell = findProgram(name);
  needs(name, shell);
  const command = `printf '%s\\n' ${awkward.map(quoted).join(' ')}`;
  const printed = execFileSync(shell, ['-c', command], { encoding: 'utf8' });
  expect(printed.trimEnd().split('\n')).toEqual(awkward);
});

test('only a word that is safe in every shell is left bare', () => {
  const safe = ['menu', '--no-hints', '-5', '2026-12-20', './dist/cli.js'];
  expect([...awkward, '100%', '', ...safe].filter((word) => quoted(word) === word)).toEqual(safe);
});

test.each([
  ['class 7', '"class 7"'],
  ["it's", `"it's"`],
  ['a$b c', `'a$b c'`],
  ['`n', "'`n'"],
  [`"it's"`, `'"it''s"'`],
  ['“it’s”', `'“it’’s”'`],
])('on Windows %s is typed as %s', (word, typed) => {
  pretendWindows();
  expect(quoted(word)).toBe(typed);
});

test.each([
  ['C:\\Users\\A B\\guess.exe', 'C:\\"Users\\A B\\guess.exe"'],
  ['C:\\Users\\a$b\\guess.exe', "C:\\'Users\\a$b\\guess.exe'"],
  ['C:\\a,b\\guess.exe', 'C:\\"a,b\\guess.exe"'],
  ['.\\my games\\guess.exe', '.\\"my games\\guess.exe"'],
  ['\\\\server\\A B\\guess.exe', '\\\\"server\\A B\\guess.exe"'],
  ['C:\\games\\guess.exe', 'C:\\games\\guess.exe'],
])('on Windows the program %s is typed as %s, which PowerShell runs', (path, typed) => {
  pretendWindows();
  expect(quotedPath(path)).toBe(typed);
});

test('elsewhere the whole path is quoted', () => {
  needsUnix('single quotes');
  expect(quotedPath('/home/a b/guess')).toBe("'/home/a b/guess'");
});
