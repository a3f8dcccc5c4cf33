import { nearest } from '../../text/nearest.ts';
import { guessesAt } from '../guess-file.ts';
import { lineMatching, lineOfExport, type UserFile } from '../user-file.ts';

/** Only Node says this: a page and a fence link their own imports. */
const MISSING = /^The requested module '(.+)' does not provide an export named '(.+)'/;
const EXPORTED = /^\s*export\s+(?:async\s+)?(?:const|let|var|function|class)\s+([\w$]+)/gm;

/** Listed here, since loading an entry to ask it would load a canvas or Python. */
const OTHER_ENTRIES = {
  'turtleboard/node': ['matchSnapshot', 'toGIF', 'toPDF', 'toPNG'],
  'turtleboard/canvas': ['konvaShape', 'mount', 'toGIF', 'toPNG', 'turtleOn'],
  'turtleboard/python': ['drawPython'],
};

/** What to say if the file at `importer` asked for a name that is not exported. */
export function missingExport(
  message: string,
  importer: string,
  files: readonly UserFile[],
  libraryNames: readonly string[],
): string | undefined {
  const [, path, name] = MISSING.exec(message) ?? [];
  if (!path) return undefined;
  const problem = `'${path}' has no ${name === 'default' ? 'default export' : `export called ${name}`}.`;
  const entries: Record<string, readonly string[]> = { turtleboard: libraryNames, ...OTHER_ENTRIES };
  if (Object.hasOwn(entries, path)) {
    const home = Object.keys(entries).find((entry) => entries[entry].includes(name));
    const advice = home ? `Write import { ${name} } from '${home}';` : adviceAmong(entries[path], name, path);
    return `${problem} ${advice}`;
  }
  if (!path.startsWith('.')) return undefined;
  const [file] = guessesAt(new URL(path, importer)).flatMap(({ href }) =>
    files.filter(({ url }) => url.split('?')[0] === href),
  );
  const own = files.find(({ url }) => url === importer)?.text ?? '';
  return file && `${problem} ${adviceOnFile(file.text, name, path, nameGivenTo(path, own))}`;
}

/** The name in `import sun from './sun.ts'`. */
function nameGivenTo(path: string, code: string): string | undefined {
  const imports = [...code.matchAll(/\bimport\s+([\w$]+)[^'"]*['"](.*?)['"]/g)];
  return imports.find(([, , from]) => from === path)?.[1];
}

function adviceOnFile(code: string, name: string, path: string, givenName = name): string {
  const names = Array.from(code.matchAll(EXPORTED), ([, own]) => own);
  const wanted = name === 'default' ? givenName : name;
  const isDefault = name !== 'default' && lineOfExport(code) !== undefined;
  const withoutBraces = `For its default export, leave out the braces: import ${name} from '${path}';`;
  if (isDefault && [...code.matchAll(/\bexport\s+default\s+(?:function\s+)?([\w$]+)/g)].at(-1)?.[1] === name) {
    return withoutBraces;
  }
  const declared = (text: string) => /^(?:const|let|var|function|class)\s+([\w$]+)/.exec(text)?.[1];
  const line = lineMatching(code, (text) => declared(text) === wanted);
  if (line && name !== 'default') return `Put export at the start of its line ${line}, where ${name} is made.`;
  if (name !== 'default') return isDefault && !nearest(name, names) ? withoutBraces : adviceAmong(names, name, path);
  if (line || names.length === 0) return `End that file with export default ${wanted};`;
  return adviceAmong(names.includes(wanted) ? [wanted] : names, name, path);
}

function adviceAmong(names: readonly string[], name: string, path: string): string {
  const example = path === 'turtleboard' ? 'draw' : names[0];
  if (name === 'default') return `Import names in braces: import { ${example} } from '${path}';`;
  const meant = nearest(name, names);
  return meant ? `Did you mean ${meant}?` : 'Check its spelling.';
}
