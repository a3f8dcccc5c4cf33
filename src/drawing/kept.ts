interface Store<Key, Value> {
  get(key: Key): Value | undefined;
  set(key: Key, value: Value): unknown;
}

/** What a map has for a key. If it has nothing, that is worked out, and kept there. */
export function kept<Key, Value>(store: Store<Key, Value>, key: Key, workOut: () => Value): Value {
  let value = store.get(key);
  if (value === undefined) {
    value = workOut();
    store.set(key, value);
  }
  return value;
}
