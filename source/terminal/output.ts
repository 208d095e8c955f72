/** Every glyph that the game draws has an ASCII stand-in of the same width. */
const standIns: Readonly<Record<string, string>> = {
  '+ … +': '+...+',
  '→ … →': '>...>',
  '─': '-',
  '│': '|',
  '╭': '+',
  '╮': '+',
  '╰': '+',
  '╯': '+',
  '━': '=',
  '┅': '~',
  '▒': '#',
  '◆': 'o',
  '▀': '"',
  '▄': 'o',
  '█': '8',
  '▲': '^',
  '▼': 'v',
  '↑': '^',
  '↓': 'v',
  '←': '<',
  '→': '>',
  '›': '>',
  '■': '#',
  '□': '.',
  '●': '@',
  '○': 'o',
  '★': '*',
  '☆': '+',
  '×': 'x',
  '≈': '~',
  '·': '-',
  '…': '~',
  '\ufffd': '?',
};

const glyph = new RegExp(Object.keys(standIns).join('|').replaceAll('+', '\\+'), 'g');

/** Characters that the game does not draw, as in a path, are left as they are. */
export function toAscii(text: string): string {
  return text.replace(glyph, (found) => standIns[found] ?? found);
}

let isAscii = false;

/** From now on, lines and marks are drawn in ASCII. */
export function keepToAscii(): void {
  isAscii = true;
}

export function inChosenGlyphs(text: string): string {
  return isAscii ? toAscii(text) : text;
}

export function say(...lines: readonly string[]): void {
  if (lines.length > 0) process.stdout.write(inChosenGlyphs(`${lines.join('\n')}\n`));
}

export function warn(...lines: readonly string[]): void {
  for (const line of lines) process.stderr.write(inChosenGlyphs(`guess: ${line}\n`));
}
