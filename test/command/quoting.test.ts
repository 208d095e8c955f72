import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { quoted, quotedProgram, quotedScript } from '../../source/command/quoting.js';
import { needs, needsUnix } from '../support/needs.js';
import { pretendWindows } from '../support/platform.js';
import { findProgram } from '../support/program.js';

const awkward = ['a$b c', 'luck!', '=x', '@x', 'a,b', '-a.b', "it's", '"so"', '`id`', '~', '*'];

test.each(['sh', 'bash', 'zsh', 'fish'])('%s reads each quoted word back as it was', (name) => {
  needsUnix('single quotes');
  const shell = findProgram(name);
  needs(name, shell);
  const command = `printf '%s\\n' ${awkward.map(quoted).join(' ')}`;
  const printed = execFileSync(shell, ['-c', command], {
    encoding: 'utf8',
    env: { HOME: process.env.GUESS_HOME },
  });
  expect(printed.trimEnd().split('\n')).toEqual(awkward);
});

test('only a word that is safe in every shell is left bare', () => {
  const safe = ['menu', '--no-hints', '-5', '2026-12-20', './dist/cli.js'];
  expect([...awkward, '100%', '', ...safe].filter((word) => quoted(word) === word)).toEqual(safe);
});

test.each([
  ['class 7', '"class 7"'],
  ["it's", `"it's"`],
  ['été, #2', '"été, #2"'],
])('on Windows %s is typed as %s', (word, typed) => {
  pretendWindows();
  expect(quoted(word)).toBe(typed);
});

test.each([...'\\$`"“%!&|<>^\x1b'])('on Windows no quoting is offered for a %j', (sign) => {
  pretendWindows();
  expect(quoted(`a${sign}b`)).toBeUndefined();
});

test.each([...'\\\n\x1b'])('on any system no quoting is offered for a %j', (sign) => {
  expect(quoted(`a${sign}b`)).toBeUndefined();
});

test.each([
  ['.\\dist\\cli.js', './dist/cli.js'],
  ['C:\\Users\\A B\\cli.js', '"C:/Users/A B/cli.js"'],
])('on Windows the script %s is typed as %s', (path, typed) => {
  pretendWindows();
  expect(quotedScript(path)).toBe(typed);
});

test.each([
  ['C:\\Users\\A B\\guess.exe', 'C:\\"Users\\A B\\guess.exe"'],
  ['C:\\Users\\a$b\\guess.exe', undefined],
  ['C:\\a,b\\guess.exe', 'C:\\"a,b\\guess.exe"'],
  ['.\\my games\\guess.exe', '.\\"my games\\guess.exe"'],
  ['\\\\server\\A B\\guess.exe', '\\\\"server\\A B\\guess.exe"'],
  ['C:\\games\\guess.exe', 'C:\\games\\guess.exe'],
])('on Windows the program %s is typed as %s', (path, typed) => {
  pretendWindows();
  expect(quotedProgram(path)).toBe(typed);
});

test('elsewhere the whole path is quoted', () => {
  needsUnix('single quotes');
  expect(quotedProgram('/home/a b/guess')).toBe("'/home/a b/guess'");
});
