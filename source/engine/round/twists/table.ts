import type { Board } from '../board.js';
import { liar } from './liar.js';
import { noTwist } from './no-twist.js';
import { overshoot } from './overshoot.js';
import type { Variant } from './variant.js';

/** A new twist does not compile until it has a case here, and with it a whole `Variant`. */
export function variantOf({ rules: { twist } }: Board): Variant {
  if (!twist) return noTwist;
  switch (twist.kind) {
    case 'overshoot':
      return overshoot(twist.allowed);
    case 'liar':
      return liar;
  }
}
