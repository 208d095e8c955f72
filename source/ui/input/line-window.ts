import stringWidth from 'fast-string-width';
import { charactersOf, type Line } from './line-editor.js';

/**
 * Terminals disagree on the width of emoji and of letters with marks, and a frame must hold in all
 * of them. So a letter is shown without marks that do not compose, and an emoji by a stand-in.
 */
function steadyForm(character: string): string {
  const [base = '', ...marks] = character.normalize('NFC');
  if (/\p{L}/u.test(base)) return base;
  const isUnsure =
    marks.length > 0 || /[\p{M}\p{Extended_Pictographic}\p{Emoji_Presentation}]/u.test(base);
  return isUnsure ? '\ufffd' : base;
}

function steadyCharacters(text: string): string[] {
  return /^[ -~]*$/.test(text) ? [...text] : charactersOf(text).map(steadyForm);
}

function firstWithin(characters: readonly string[], width: number): string[] {
  let used = 0;
  return characters.filter((character) => {
    used += stringWidth(character);
    return used <= width;
  });
}

/** As much of a line as fits around its caret, and the caret's column. */
export function windowOn(line: Line, width: number): Line & { readonly column: number } {
  const [backwards, onwards] = [
    steadyCharacters(line.before).reverse(),
    steadyCharacters(line.after),
  ];
  const keptForAfter = Math.max(1, Math.min(stringWidth(onwards.join('')), Math.floor(width / 3)));
  const before = firstWithin(backwards, width - keptForAfter)
    .reverse()
    .join('');
  const column = stringWidth(before);
  return { before, after: firstWithin(onwards, width - column).join(''), column };
}
