/** What a parser makes of a text: a value, or the reason that there is none. */
export type Parsed<Value, Problem = string> =
  | { readonly kind: 'accepted'; readonly value: Value }
  | { readonly kind: 'refused'; readonly problem: Problem };

export function accepted<Value>(value: Value): Parsed<Value, never> {
  return { kind: 'accepted', value };
}

export function refused<Problem>(problem: Problem): Parsed<never, Problem> {
  return { kind: 'refused', problem };
}
