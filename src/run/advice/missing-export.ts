import { nearest } from '../../text/nearest.ts';
import { lineMatching, lineOfExport } from '../files/source.ts';

/** Listed here, since loading an entry to ask it would load a canvas or Python. */
const OTHER_ENTRIES = {
  'turtleboard/node': ['matchSnapshot', 'toGIF', 'toPDF', 'toPNG'],
  'turtleboard/canvas': ['konvaShape', 'mount', 'toGIF', 'toPNG', 'turtleOn'],
  'turtleboard/python': ['drawPython'],
};

/** What to say of an import of `name`, here called `as`, from a module that lacks it. A user's own file has `code`. */
export function adviceOnExport(
  { name, as }: { name: string; as: string },
  { path, names, code }: { path: string; names: string[]; code?: string },
  libraryNames: readonly string[],
): string {
  const problem = `'${path}' has no ${name === 'default' ? 'default export' : `export called ${name}`}.`;
  const entries: Record<string, readonly string[]> = { turtleboard: libraryNames, ...OTHER_ENTRIES };
  const home = Object.hasOwn(entries, path) && Object.keys(entries).find((entry) => entries[entry].includes(name));
  if (home) return `${problem} Write import { ${name} } from '${home}';`;
  const named = names.filter((each) => each !== 'default');
  return `${problem} ${code === undefined ? adviceAmong(named, name, path) : adviceOnFile(code, named, name, path, as)}`;
}

function adviceOnFile(code: string, names: string[], name: string, path: string, givenName: string): string {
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
