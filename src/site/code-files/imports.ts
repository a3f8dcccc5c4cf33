// The page finds imports for itself, since it must not run code to learn what that needs, and the code may be half typed.
import { wordsIn } from '../../user-code/words.ts';
import { type CodeFile, isPython } from './code-file.ts';
import { withModules } from './python-imports.ts';

/** An import of another file. `at` is where its path begins in the code. */
interface Import {
  path: string;
  at: number;
  /** `import type` is gone before the code runs. */
  isType: boolean;
}

/** Each `import` and `export … from` whose path starts with a dot, outside comments and text. */
function importsIn(code: string): Import[] {
  const found: Import[] = [];
  let [last, beforeLast] = ['', ''];
  let isType = false;
  for (const { word: token, at } of wordsIn(code)) {
    if (last === 'import' || last === 'export') isType = token === 'type';
    const isPath = last === 'from' || last === 'import' || (last === '(' && beforeLast === 'import');
    const path = isPath && /^(['"])(\.\.?\/.*)\1$/.exec(token)?.[2];
    if (path) found.push({ path, at: at + 1, isType: isType && last === 'from' });
    [last, beforeLast] = [token, last];
  }
  return found;
}

/** The code with other paths in its imports. Where `pathFor` gives none, the path stays. */
export function withPaths({ name, code }: CodeFile, pathFor: (path: string) => string | undefined): string {
  if (isPython({ name })) return withModules(code, pathFor);
  let [changed, done] = ['', 0];
  for (const { path, at } of importsIn(code)) {
    changed += code.slice(done, at) + (pathFor(path) ?? path);
    done = at + path.length;
  }
  return changed + code.slice(done);
}

/** The paths that the code needs in order to run, each once. Python's `import math` counts too, as `math.py`. */
export function pathsNeeded(file: CodeFile): string[] {
  const paths = new Set<string>();
  if (isPython(file)) withModules(file.code, (path) => void paths.add(path));
  else for (const { path, isType } of importsIn(file.code)) if (!isType) paths.add(path);
  return [...paths];
}
