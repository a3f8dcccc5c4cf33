import { EXAMPLES, nameOfFile } from '../../examples.ts';

const raw = import.meta.glob<string>('../../../../examples/*.ts', { eager: true, query: '?raw', import: 'default' });
const sources = new Map(Object.entries(raw).map(([path, code]) => [nameOfFile(path), code]));

export interface Entry {
  name: string;
  /** The comment on the file's first line. */
  caption: string;
  exported: unknown;
  /** Its own file, and then those that it imports. */
  files: { file: string; code: string }[];
}

function entryOf([name, exported]: [string, unknown]): Entry {
  const names = new Set([name]);
  // A set's loop also visits what is added on the way, so imports of imports are found.
  for (const importer of names) {
    for (const [, imported] of sources.get(importer)?.matchAll(/from '\.\/([^'/]+)\.ts'/g) ?? []) names.add(imported);
  }
  const files = [...names].map((each) => ({ file: `${each}.ts`, code: sources.get(each) ?? '' }));
  return { name, exported, files, caption: /^\/\/\s*(.*)/.exec(files[0].code)?.[1] ?? '' };
}

/** The shortest program comes first, as the easiest to learn from. */
export const ENTRIES = [...EXAMPLES].map(entryOf).sort((a, b) => a.files[0].code.length - b.files[0].code.length);
