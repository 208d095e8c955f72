const mostKept = 256;

/** What `make` gave for the key before. A full store is emptied, which costs one slower frame. */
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
