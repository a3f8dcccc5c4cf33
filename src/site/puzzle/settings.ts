import { useLayoutEffect, useState } from 'preact/hooks';
import type { Layout } from '../../diagrams/steps.ts';
import type { DealOptions } from '../../numbers/deal.ts';
import { settings as collection, type Setting } from '../collections/settings.ts';
import { store } from '../storage/store.ts';

export type Settings = { readonly [Each in Setting as Each['id']]: Each['value'] };

export const DEFAULT_SETTINGS: Settings = {
  seconds: 30,
  difficulty: 'medium',
  range: { min: 101, max: 999 },
  solvable: true,
  startMode: 'review',
  layout: 'lines',
  sound: true,
  palette: 'steel',
};

const listeners = new Set<(settings: Settings) => void>();
/** Changes on their way to the store. They show at once, so that a control never jumps back. */
const unwritten = new Set<Partial<Settings>>();
let stored: Partial<Settings> | undefined;
let current: Settings | undefined;
let isWatching = false;

/** The settings, kept up to date with every tab, and the way to change some. They are undefined until read. */
export function useSettings(): [Settings | undefined, (changes: Partial<Settings>) => void] {
  const [settings, setSettings] = useState(current);
  useLayoutEffect(() => {
    watchStore();
    listeners.add(setSettings);
    setSettings(current);
    return () => void listeners.delete(setSettings);
  }, []);
  return [settings, change];
}

/** What the settings ask of `randomDeal`. */
export function dealOptions({ difficulty, range, solvable }: Settings) {
  return { difficulty: difficulty === 'custom' ? range : difficulty, solvable } satisfies DealOptions;
}

function watchStore(): void {
  if (isWatching) return;
  isWatching = true;
  store.watch(collection, (records) => {
    stored = Object.fromEntries(records.map(({ id, value }) => [id, value]));
    publish();
  });
}

function change(changes: Partial<Settings>): void {
  unwritten.add(changes);
  publish();
  const records = Object.entries(changes).map(([id, value]) => ({ id, value }) as Setting);
  store.put(collection, records).finally(() => {
    unwritten.delete(changes);
    publish();
  });
}

function publish(): void {
  if (!stored) return;
  const next: Settings = Object.assign({}, DEFAULT_SETTINGS, stored, ...unwritten);
  if (JSON.stringify(next) === JSON.stringify(current)) return;
  current = next;
  for (const listener of listeners) listener(next);
}

/** Each layout's letter, and on a second line the name that Diagrams and the library give it. */
export const LAYOUT_NAMES: Record<Layout, string> = {
  brackets: 'Layout A\nBrackets',
  lines: 'Layout B\nLines',
  tree: 'Tree',
};

export const DIFFICULTY_NAMES = { easy: 'Easy', medium: 'Medium', hard: 'Hard', custom: 'Custom' };
