import { firstToFit, type Wordings } from '../../engine/round/text.js';
import type { Look } from '../theme.js';
import { wrap } from './wrap.js';

/** Words for the player. Those with a glyph are an answer or a warning, and are always bold. */
export type Message = Partial<Look> & {
  readonly texts: Wordings;
  readonly isBold?: boolean;
  /** What the latest guess did, beyond earning its hint. */
  readonly news?: string;
};

export type FittedMessage = {
  /** The glyph and the space after it, if there is a glyph. */
  readonly lead: string;
  readonly text: string;
  readonly color?: string;
  readonly isBold: boolean;
  readonly newsBeside?: string;
  readonly newsBelow?: string;
  readonly rows: number;
};

/** Picks the longest wording that fits. News goes beside it if there is room, and otherwise below. */
export function fitMessage(message: Message, width: number): FittedMessage {
  const { glyph, texts, color, isBold = Boolean(glyph), news } = message;
  const lead = glyph ? `${glyph} ` : '';
  const columns = width - lead.length;
  const lines = wrap(firstToFit(texts, columns), columns);
  const fitted = { lead, text: lines.join('\n'), color, isBold, rows: lines.length };
  if (!news) return fitted;
  const newsBeside = ` · ${news}`;
  return fitted.text.length + newsBeside.length <= columns
    ? { ...fitted, newsBeside }
    : { ...fitted, newsBelow: news, rows: fitted.rows + 1 };
}
