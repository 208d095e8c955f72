import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { colorCount, speaksUnicode } from '../../source/terminal/environment.js';
import { toAscii } from '../../source/terminal/output.js';

test.each([
  [0, 'vt100 vt220 xterm-mono linux-m'],
  [16, 'linux xterm xterm-color screen rxvt ansi'],
  [256, 'alacritty foot xterm-256color tmux-256color xterm-kitty wezterm xterm-direct'],
])('%i colours: %s', (count, names) => {
  expect(names.split(' ').filter((TERM) => colorCount({ TERM }) !== count)).toEqual([]);
});

test('COLORTERM and an unset TERM both mean a modern terminal', () => {
  expect([colorCount({ TERM: 'xterm', COLORTERM: 'truecolor' }), colorCount({})]).toEqual([
    256, 256,
  ]);
});

test.each([
  [{}, true],
  [{ LANG: '', LC_ALL: '' }, true],
  [{ LANG: 'en_GB.utf8' }, true],
  [{ LANG: 'C', LC_CTYPE: 'UTF-8' }, true],
  [{ LANG: 'en_IN' }, true],
  [{ LANG: 'sr_RS@latin' }, true],
  [{ LANG: 'ca_ES.UTF-8@valencia' }, true],
  [{ LANG: 'C' }, false],
  [{ LC_ALL: 'POSIX' }, false],
  [{ LANG: 'en_GB.UTF-8', LC_ALL: 'ja_JP.eucJP' }, false],
])('%j speaks Unicode: %s', (env, isUnicode) => {
  expect(speaksUnicode(env)).toBe(isUnicode);
});

test('every glyph on every screen has a stand-in of its width', () => {
  const folder = new URL('../ui/__snapshots__/', import.meta.url);
  const screens = readdirSync(folder).map((name) => readFileSync(new URL(name, folder), 'utf8'));
  const text = `${screens.join('')} …`;
  expect(toAscii(text).match(/\P{ASCII}/gu)).toBeNull();
  expect(toAscii(text)).toHaveLength(text.length);
});
