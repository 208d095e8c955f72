/** Whole numbers from `min` to `max`, both included. */
export type Range = { readonly min: number; readonly max: number };

export function sizeOf({ min, max }: Range): number {
  return Math.max(0, max - min + 1);
}

export function contains({ min, max }: Range, value: number): boolean {
  return value >= min && value <= max;
}

export function middleOf({ min, max }: Range): number {
  return Math.floor((min + max) / 2);
}
