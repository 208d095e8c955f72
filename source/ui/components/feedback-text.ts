import { firstToFit, type Wordings } from '../../engine/round/text.js';
import type { Look } from '../theme.js';

/** Words for the player. Those with a glyph are an answer or a warning, and the rest are guidance. */
export type Message = Partial<Look> & {
  readonly texts: Wordings;
  /** What the latest guess did, beyond earning its hint. */
  readonly news?: string;
};

type FittedMessage = {
  /** The glyph and the space after it, if there is a glyph. */
  readonly lead: string;
  readonly text: string;
  /** The columns that are left for the text. */
  readonly columns: number;
  readonly newsBeside?: string;
  readonly newsBelow?: string;
};

/** Picks the longest wording that fits. News goes beside it if there is room, and otherwise below. */
export function fitMessage({ glyph, texts, news }: Message, width: number): FittedMessage {
  const lead = glyph ? `${glyph} ` : '';
  const columns = width - lead.length;
  const text = firstToFit(texts, columns);
  if (!news) return { lead, text, columns };
  const newsBeside = ` · ${news}`;
  return text.length + newsBeside.length <= columns
    ? { lead, text, columns, newsBeside }
    : { lead, text, columns, newsBelow: news };
}
