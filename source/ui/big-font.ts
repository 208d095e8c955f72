/** Five pixels by seven, as rows. Two rows of pixels make one row of text. */
const glyphs: Readonly<Record<string, string>> = {
  0: '.###. #...# #...# #...# #...# #...# .###.',
  1: '..#.. .##.. ..#.. ..#.. ..#.. ..#.. .###.',
  2: '.###. #...# ....# ...#. ..#.. .#... #####',
  3: '####. ....# ....# .###. ....# ....# ####.',
  4: '#...# #...# #...# ##### ....# ....# ....#',
  5: '##### #.... ####. ....# ....# #...# .###.',
  6: '.###. #.... #.... ####. #...# #...# .###.',
  7: '##### ....# ...#. ..#.. ..#.. ..#.. ..#..',
  8: '.###. #...# #...# .###. #...# #...# .###.',
  9: '.###. #...# #...# .#### ....# ....# .###.',
  G: '.#### #.... #.... #..## #...# #...# .###.',
  U: '#...# #...# #...# #...# #...# #...# .###.',
  E: '##### #.... #.... ####. #.... #.... #####',
  S: '.#### #.... #.... .###. ....# ....# ####.',
  '?': '.###. #...# ....# ..##. ..#.. ..... ..#..',
};

export const bigTextRows = 4;

function glyphRow(character: string, row: number): string {
  const pixels = glyphs[character]?.split(' ') ?? [];
  const [upper = '', lower = ''] = pixels.slice(2 * row);
  return [...upper]
    .map((pixel, x) => ' ▀▄█'[Number(pixel === '#') + 2 * Number(lower[x] === '#')])
    .join('');
}

export function bigText(text: string): string[] {
  return Array.from({ length: bigTextRows }, (_, row) =>
    [...text].map((character) => glyphRow(character, row)).join(' '),
  );
}
