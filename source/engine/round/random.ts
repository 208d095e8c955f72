import { type Range, sizeOf } from './range.js';

// The numbers that a seed gives are a promise to players: nothing here may change its output.

/** The whole state of a SplitMix64 generator. */
export type Random = bigint;

const twoTo64 = 1n << 64n;

/** Any text is a seed: FNV-1a over its code points, composed so that `é` is one text. */
export function seedRandom(text: string): Random {
  let hash = 0xcbf29ce484222325n;
  for (const character of text.normalize('NFC')) {
    hash = ((hash ^ BigInt(character.codePointAt(0) ?? 0)) * 0x100000001b3n) % twoTo64;
  }
  return hash;
}

function scramble(state: Random): bigint {
  const first = ((state ^ (state >> 30n)) * 0xbf58476d1ce4e5b9n) % twoTo64;
  const second = ((first ^ (first >> 27n)) * 0x94d049bb133111ebn) % twoTo64;
  return second ^ (second >> 31n);
}

export function draw(random: Random, range: Range): [value: number, next: Random] {
  const next = (random + 0x9e3779b97f4a7c15n) % twoTo64;
  const bits = scramble(next);
  const size = BigInt(sizeOf(range));
  // The leftover values at the top would favour low numbers, so they are drawn again.
  if (bits >= twoTo64 - (twoTo64 % size)) return draw(next, range);
  return [range.min + Number(bits % size), next];
}

export function drawFrom<Item>(random: Random, items: readonly Item[]): [item: Item, next: Random] {
  const [index, next] = draw(random, { min: 0, max: items.length - 1 });
  return [items[index] as Item, next];
}
