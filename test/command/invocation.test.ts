import { expect, test } from 'vitest';
import { quotedProgram } from '../../source/command/invocation.js';
import { needsUnix } from '../support/needs.js';
import { pretendWindows } from '../support/platform.js';

test.each([
  ['C:\\Users\\A B\\guess.exe', 'C:\\"Users\\A B\\guess.exe"'],
  ['.\\my games\\guess.exe', '.\\"my games\\guess.exe"'],
  ['\\\\server\\A B\\guess.exe', '\\\\"server\\A B\\guess.exe"'],
  ['C:\\games\\guess.exe', 'C:\\games\\guess.exe'],
])('on Windows the program %s is typed as %s, which PowerShell runs', (path, typed) => {
  pretendWindows();
  expect(quotedProgram(path)).toBe(typed);
});

test('elsewhere the whole path is quoted', () => {
  needsUnix('single quotes');
  expect(quotedProgram('/home/a b/guess')).toBe("'/home/a b/guess'");
});
