import type { CodeFile } from './code-file.ts';
import { gather } from './gather.ts';

const sources = import.meta.glob<string>('../../../examples/*.ts', { eager: true, query: '?raw', import: 'default' });

/** By its file's name, as `night-sky`. As a draft it is called "Night Sky". */
const FILES = new Map(
  Object.entries(sources).map(([path, code]): [string, CodeFile] => {
    const stem = path.slice(path.lastIndexOf('/') + 1, -'.ts'.length);
    return [stem, { name: stem.replaceAll('-', ' ').replace(/\b[a-z]/g, (first) => first.toUpperCase()), code }];
  }),
);

/** An example's own file, then those that it imports. There are none if it is no example. */
export function filesOfExample(name: string): CodeFile[] {
  const main = FILES.get(name);
  return main ? gather(main, [...FILES.values()], 'drop').map(({ file }) => file) : [];
}
