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
