/** Every glyph that the game draws, and what stands in for it. Each pair is of one width. */
const standIns: Readonly<Record<string, string>> = {
  '+ … +': '+...+',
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
  '●': '*',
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

/** Other text, such as a path, is left as it is. */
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
