/** Glyphs as rows of pixels. Two rows of pixels make one row of text. */
type Font = Readonly<Record<string, string>>;

const large: Font = {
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

const narrow: Font = {
  0: '### #.# #.# #.# #.# #.# ###',
  1: '.#. ##. .#. .#. .#. .#. ###',
  2: '### ..# ..# ### #.. #.. ###',
  3: '### ..# ..# ### ..# ..# ###',
  4: '#.# #.# #.# ### ..# ..# ..#',
  5: '### #.. #.. ### ..# ..# ###',
  6: '### #.. #.. ### #.# #.# ###',
  7: '### ..# ..# ..# ..# ..# ..#',
  8: '### #.# #.# ### #.# #.# ###',
  9: '### #.# #.# ### ..# ..# ###',
};

export const bigTextRows = 4;

function glyphRow(font: Font, character: string, row: number): string {
  const pixels = font[character]?.split(' ') ?? [];
  const [upper = '', lower = ''] = pixels.slice(2 * row);
  return [...upper]
    .map((pixel, x) => ' ▀▄█'[Number(pixel === '#') + 2 * Number(lower[x] === '#')])
    .join('');
}

/** Sets the text in the largest font that fits. It gives undefined if none does. */
export function bigText(text: string, width: number): string[] | undefined {
  const setIn = (font: Font): string[] =>
    Array.from({ length: bigTextRows }, (_, row) =>
      [...text].map((character) => glyphRow(font, character, row)).join(' '),
    );
  return [large, narrow]
    .filter((font) => [...text].every((character) => character in font))
    .map(setIn)
    .find((rows) => rows.every(({ length }) => length <= width));
}
