/** Glyphs as rows of pixels. */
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
  C: '.#### #.... #.... #.... #.... #.... .####',
  E: '##### #.... #.... ####. #.... #.... #####',
  G: '.#### #.... #.... #..## #...# #...# .###.',
  L: '#.... #.... #.... #.... #.... #.... #####',
  M: '#...# ##.## #.#.# #.#.# #...# #...# #...#',
  O: '.###. #...# #...# #...# #...# #...# .###.',
  P: '####. #...# #...# ####. #.... #.... #....',
  S: '.#### #.... #.... .###. ....# ....# ####.',
  T: '##### ..#.. ..#.. ..#.. ..#.. ..#.. ..#..',
  U: '#...# #...# #...# #...# #...# #...# .###.',
  V: '#...# #...# #...# #...# #...# .#.#. ..#..',
  Z: '##### ....# ...#. ..#.. .#... #.... #####',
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

const pixelRows = 7;

/** The rows of text that big figures take. */
export function bigTextRows(scale: 1 | 2): number {
  return Math.ceil((pixelRows * scale) / 2);
}

/** The text's rows of pixels, with a column between its characters. */
function pixelsOf(text: string, font: Font): string[] {
  const glyphs = [...text].map((character) => font[character]?.split(' ') ?? []);
  return Array.from({ length: pixelRows }, (_, row) => glyphs.map((glyph) => glyph[row]).join('.'));
}

/** A cell is twice as high as it is wide, so it holds two square pixels. */
function inHalfBlocks(pixels: readonly string[]): string[] {
  const blocks: Readonly<Record<string, string>> = { '..': ' ', '#.': '▀', '.#': '▄', '##': '█' };
  return Array.from({ length: bigTextRows(1) }, (_, row) => {
    const [upper = '', lower = ''] = pixels.slice(2 * row);
    return [...upper].map((pixel, x) => blocks[pixel + (lower[x] ?? '.')]).join('');
  });
}

function inDoubleBlocks(pixels: readonly string[]): string[] {
  return pixels.map((row) => row.replaceAll('#', '██').replaceAll('.', '  '));
}

/** Sets the text in the largest type that fits. It gives undefined if none does. */
export function bigText(text: string, width: number, scale: 1 | 2 = 1): string[] | undefined {
  const drawings = [large, narrow]
    .filter((font) => [...text].every((character) => character in font))
    .map((font) => pixelsOf(text, font));
  const doubled = scale === 2 ? drawings.map(inDoubleBlocks) : [];
  return [...doubled, ...drawings.map(inHalfBlocks)].find((rows) =>
    rows.every(({ length }) => length <= width),
  );
}
