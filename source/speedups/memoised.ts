const mostKept = 256;

/** Keeps what `make` gave for each key. A full map is emptied, which costs one slower frame. */
export function memoised<Value>(
  kept: Map<string, Value>,
  key: string,
  make: (key: string) => Value,
): Value {
  let value = kept.get(key);
  if (value === undefined) {
    if (kept.size >= mostKept) kept.clear();
    value = make(key);
    kept.set(key, value);
  }
  return value;
}
