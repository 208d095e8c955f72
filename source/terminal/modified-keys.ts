// biome-ignore-all lint/suspicious/noControlCharactersInRegex: keys arrive as control characters
// An earlier program may leave kitty's or xterm's reporting of modified keys on. Each such report
// is turned back into what a terminal ordinarily sends, or into nothing.

const [shift, alt, ctrl] = [1, 2, 4];
const capsAndNumLock = 64 | 128;
const releaseEvent = 3;

/** Kitty numbers the keys that have no character in the private use area, the keypad among them. */
const keypad = {
  first: 57_399,
  keys: [...'0123456789./*-+\r=,', ...['D', 'C', 'A', 'B'].map((final) => `\x1b[${final}`)],
};

function characterOf(code: number): string {
  const character = code <= 0x10ffff ? String.fromCodePoint(code) : '';
  return /\p{Co}/u.test(character) ? (keypad.keys[code - keypad.first] ?? '') : character;
}

/** `shifted` is what Shift makes of the key, where the terminal says. */
function typedBy(key: string, modifiers: number, shifted: string | undefined): string {
  if (modifiers === 0) return key;
  if (modifiers === alt) return key === '\x7f' ? `\x1b${key}` : '';
  if (modifiers === ctrl) return /^[a-z]$/i.test(key) ? characterOf(key.charCodeAt(0) & 0x1f) : '';
  if (modifiers !== shift) return '';
  if (key === '\t') return '\x1b[Z';
  // Which sign is above a digit depends on the keyboard, so it cannot be guessed.
  return shifted ?? (/[\p{L}\p{Cc} ]/u.test(key) ? key.toUpperCase() : '');
}

/** Any other sequence is given back as it is. */
export function ordinaryForm(sequence: string): string {
  const [, parameters, final] = /^\x1b\[([\d:]+(?:;[\d:]*)*)([u~A-DFH])$/.exec(sequence) ?? [];
  if (!parameters) return sequence;
  const [[code = 0, shiftedCode, latinCode] = [], [state, event] = [], [textCode] = []] = parameters
    .split(';')
    .map((part) => part.split(':').map(Number));
  const modifiers = ((state || 1) - 1) & ~capsAndNumLock;
  const textOf = (each: number | undefined): string | undefined =>
    each ? characterOf(each) : undefined;
  if (event === releaseEvent) return '';
  if (final === 'u') {
    const key = characterOf((modifiers === ctrl ? latinCode : textCode) || code);
    return typedBy(key, modifiers, textOf(textCode || shiftedCode));
  }
  if (final === '~' && code === 27)
    return typedBy(textOf(textCode) ?? '', modifiers, textOf(textCode));
  if (modifiers !== 0) return '';
  return final === '~' ? `\x1b[${code}~` : `\x1b[${final}`;
}
