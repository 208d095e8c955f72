/** Whole numbers from `min` to `max`, both included. */
export type Range = { readonly min: number; readonly max: number };

export function sizeOf({ min, max }: Range): number {
  return Math.max(0, max - min + 1);
}

export function contains({ min, max }: Range, value: number): boolean {
  return value >= min && value <= max;
}

export function overlap(a: Range, b: Range): Range {
  return { min: Math.max(a.min, b.min), max: Math.min(a.max, b.max) };
}

const mostDigits = 10;

/** Whether more digits after the value could make a number in the range. */
export function canGrowInto(value: number, range: Range): boolean {
  return numbersIn({ min: 1, max: mostDigits }).some((digits) => {
    const longer = { min: value * 10 ** digits, max: (value + 1) * 10 ** digits - 1 };
    return sizeOf(overlap(longer, range)) > 0;
  });
}

export function middleOf({ min, max }: Range): number {
  return Math.floor((min + max) / 2);
}

/** The unbroken ranges that are left of a range once the numbers, in rising order, are taken out. */
export function without(range: Range, numbers: readonly number[]): Range[] {
  const fences = [range.min - 1, ...numbers.filter((each) => contains(range, each)), range.max + 1];
  return fences
    .slice(1)
    .map((fence, index) => ({ min: (fences[index] ?? fence) + 1, max: fence - 1 }))
    .filter((part) => sizeOf(part) > 0);
}

export function countIn(ranges: readonly Range[]): number {
  return ranges.reduce((count, part) => count + sizeOf(part), 0);
}

/** Writes ranges as in `3, 5-9`. */
export function rangesText(ranges: readonly Range[]): string {
  return ranges.map(({ min, max }) => (min === max ? `${min}` : `${min}-${max}`)).join(', ');
}

export function numbersIn(range: Range): number[] {
  return Array.from({ length: sizeOf(range) }, (_, index) => range.min + index);
}
