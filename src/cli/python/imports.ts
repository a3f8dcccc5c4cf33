import { dirname, join } from 'node:path';
import { textOf } from '../read-input.ts';

const IMPORT = /^[ \t]*(?:from[ \t]+([^\s#]+)[ \t]+)?import[ \t]*(\([^)]*|[^#;\r\n]*)/gm;
/** A student's own turtle.py or random.py is a program that was badly named, and is not what others import. */
const NOT_OWN = /^(turtle|random|math|time)$/;

/** Each path that a program's imports, and theirs, could mean. It is read and not run, so it may be broken. */
export async function pathsImported(program: string): Promise<string[]> {
  const paths = new Set([join(program)]);
  for (const file of paths) {
    for (const [, from = '', list] of (await textOf(file)).matchAll(IMPORT)) {
      const dots = from.search(/[^.]|$/);
      for (const item of list.replace(/#.*|[(*]/g, '').split(',')) {
        const parts = `${from}.${item.trim().split(/\s/)[0]}`.split('.').filter(Boolean);
        if (dots === 0 && NOT_OWN.test(parts[0])) continue;
        let path = dots > 0 ? join(file, '../'.repeat(dots)) : dirname(program);
        for (const part of parts) {
          path = join(path, part);
          paths.add(`${path}.py`).add(join(path, '__init__.py'));
        }
      }
    }
  }
  return [...paths].slice(1);
}
