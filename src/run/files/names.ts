import { fileError } from '../../file-error.ts';

export const isScript = (name: string): boolean => /\.m?[jt]s$/i.test(name);
export const isPython = (name: string): boolean => /\.pyw?$/i.test(name);
export const isZip = (name: string): boolean => /\.zip$/i.test(name);

/** For a file that is not in the language that `what` is written in. */
export function wrongKind(file: string, what: string): Error {
  const cause = `${what} must be a .ts or .js file`;
  if (isPython(file)) return fileError('read', file, `${cause}. A Python program is run by turtleboard draw`);
  return fileError('read', file, isZip(file) ? `${cause}. Unzip it first` : cause);
}

/** Whether an import names a file, and not a package. */
export const isPath = (specifier: string): boolean => /^(\.{1,2}(\/|$)|\/|file:)/.test(specifier);

/** What an import may mean, likeliest first. As in TypeScript, ./shapes and ./shapes.js can both mean shapes.ts. */
export function guessesAt(path: string): string[] {
  const endings = ['.ts', '.js', '/index.ts', '/index.js'];
  return [path, path.replace(/js$/, 'ts'), ...endings.map((ending) => path.replace(/\/$/, '') + ending)];
}
