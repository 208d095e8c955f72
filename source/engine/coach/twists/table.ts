import type { Board } from '../../round/board.js';
import { type Commentary, halvingCommentary } from './commentary.js';
import { liarCommentary } from './liar.js';
import { overshootCommentary } from './overshoot.js';

export function commentaryOn({ rules: { twist } }: Board): Commentary {
  if (!twist) return halvingCommentary;
  switch (twist.kind) {
    case 'overshoot':
      return overshootCommentary(twist.allowed);
    case 'liar':
      return liarCommentary;
  }
}
