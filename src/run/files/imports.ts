// Imports are found in the text, since code must not be run to learn what it needs, and may be half typed.
import { isPath, isPython } from './names.ts';
import { withModules } from './python-source.ts';
import { tokenize, type Word } from './words.ts';

type Code = { name: string; code: string };

/** An `import`, an `export … from` or an `import(…)`. */
export interface Import {
  /** With its quotes. */
  path: Word;
  kind: 'import' | 'export' | 'type' | 'call';
  /** Each export that it asks for, and what this file calls it. */
  names: { name: string; as: string; line: number }[];
}

export function importsAmong(words: Iterable<Word>): Import[] {
  const found: Import[] = [];
  let statement: Word[] = [];
  for (const next of words) {
    const [first, second, last] = [statement[0], statement[1], statement.at(-1)].map((each) => each?.word);
    const isCall = first === 'import' && last === '(' && statement.length === 2;
    if (/^(['"]).*\1$/.test(next.word) && (last === 'from' || last === 'import' || isCall)) {
      const isType = second === 'type' && statement.length > 3;
      const kind = isCall ? 'call' : isType ? 'type' : (first as 'import' | 'export');
      found.push({ path: next, kind, names: namesIn(statement.slice(1, -1)) });
    }
    if (next.word === 'import' || next.word === 'export') statement = [next];
    else if (first && /^[\p{L}\d_$]+$|^[{},*(]$/u.test(next.word)) statement.push(next);
    else statement = [];
  }
  return found;
}

/** From `sun, { eye as pupil, type Size }`. A name with `type` or `*` before it is no export that must be there. */
function namesIn(clause: Word[]): Import['names'] {
  const brace = clause.findIndex(({ word }) => word === '{');
  return clause.flatMap(({ word, line }, i) => {
    const [before, after, alias] = [clause[i - 1], clause[i + 1], clause[i + 2]].map((each) => each?.word);
    if (/^[{},*]$/.test(word) || !/^[{,]$/.test(before ?? ',') || (word === 'type' && /^[^,}]/.test(after ?? '')))
      return [];
    return { name: brace >= 0 && i > brace ? word : 'default', as: after === 'as' ? alias : word, line };
  });
}

/** The path that an import means, whichever quotes it is written in. */
export const pathOf = ({ path }: Import): string => path.word.slice(1, -1).replace(/\\(['"\\])/g, '$1');

/** A path as it is written between two of these quotes. */
export const escapePath = (path: string, quote: string): string =>
  path.replace(new RegExp(`[\\\\${quote}]`, 'g'), '\\$&');

const importsOfFiles = (code: string): Import[] => importsAmong(tokenize(code)).filter((each) => isPath(pathOf(each)));

/** The code with other paths in its imports. Where `pathFor` gives none, the path stays. */
export function withPaths({ name, code }: Code, pathFor: (path: string) => string | undefined): string {
  if (isPython(name)) return withModules(code, pathFor);
  let [changed, done] = ['', 0];
  for (const each of importsOfFiles(code)) {
    const path = pathFor(pathOf(each));
    if (path === undefined) continue;
    changed += code.slice(done, each.path.at + 1) + escapePath(path, each.path.word[0]);
    done = each.path.at + each.path.word.length - 1;
  }
  return changed + code.slice(done);
}

/** The paths that the code imports, each once. Python's `import colorsys` counts too, as `colorsys.py`. */
export function pathsNeeded({ name, code }: Code): string[] {
  const paths = new Set<string>();
  if (isPython(name)) withModules(code, (path) => void paths.add(path));
  else for (const each of importsOfFiles(code)) if (each.kind !== 'type') paths.add(pathOf(each));
  return [...paths];
}

/** The paths of all the files that some JavaScript imports, even if only for their types. */
export const pathsMentioned = (code: string): string[] => importsOfFiles(code).map(pathOf);

export function hasDefaultExport({ code }: Pick<Code, 'code'>): boolean {
  const words = Array.from(tokenize(code), ({ word }) => word).join(' ');
  return /(?:^| )(?:export|as|export \{) default(?: |$)/.test(words);
}
