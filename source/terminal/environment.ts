type Environment = NodeJS.ProcessEnv;

export function isRemote({ SSH_CONNECTION, SSH_CLIENT, SSH_TTY }: Environment): boolean {
  return Boolean(SSH_CONNECTION || SSH_CLIENT || SSH_TTY);
}

/** If the locale names no codeset, UTF-8 is assumed, since nearly every terminal speaks it. */
export function speaksUnicode({ LC_ALL, LC_CTYPE, LANG }: Environment): boolean {
  const locale = LC_ALL || LC_CTYPE || LANG || '';
  const [, codeset] = locale.split('.');
  return codeset ? /^utf-?8/i.test(codeset) : locale !== 'C' && locale !== 'POSIX';
}

/** The Linux console speaks Unicode, but its usual fonts lack the half blocks and the marks. */
export function hasGlyphs(environment: Environment): boolean {
  return speaksUnicode(environment) && !environment.TERM?.startsWith('linux');
}

export type ColorCount = 0 | 16 | 256;

const monochrome = /^vt\d|-(m|mono|nc)(-|$)/;
const basic =
  /^(ansi|cons25|cygwin|eterm|linux|putty|rxvt|screen|tmux|xterm)$|-(8|16|88)?colou?r$/i;

/** Terminals with few colours are listed by name, since any new terminal will have 256. */
export function colorCount({
  TERM = '',
  COLORTERM,
  FORCE_COLOR,
  NO_COLOR,
}: Environment): ColorCount {
  if (NO_COLOR || FORCE_COLOR === '0' || FORCE_COLOR === 'false') return 0;
  if (FORCE_COLOR === '2' || FORCE_COLOR === '3') return 256;
  if (monochrome.test(TERM) && !FORCE_COLOR) return 0;
  return monochrome.test(TERM) || (basic.test(TERM) && !COLORTERM) ? 16 : 256;
}
