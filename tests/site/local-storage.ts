import { vi } from 'vitest';

/** An empty `localStorage`. As in a browser, its own keys are the stored ones. */
export function stubLocalStorage() {
  const storage = Object.create({
    getItem: (key) => storage[key] ?? null,
    setItem: (key, value) => Reflect.set(storage, key, value),
    removeItem: (key) => Reflect.deleteProperty(storage, key),
  });
  vi.stubGlobal('localStorage', storage);
  return storage;
}
