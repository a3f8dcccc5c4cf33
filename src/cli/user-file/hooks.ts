// Node's module hooks. They touch only the addresses of a user's files.

import { existsSync, statSync } from 'node:fs';
import { createRequire, type ResolveFnOutput as Found, type LoadFnOutput as Loaded } from 'node:module';
import { extname } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { MessagePort } from 'node:worker_threads';
import { decodeText } from '../../text/decode.ts';
import { guessesAt } from '../../user-code/guess-file.ts';
import { transformed } from '../../user-code/transform.ts';
import { lineMatching, locationAt } from '../../user-code/user-file.ts';
import { reportNeed } from '../child/report.ts';
import { readFileNow } from '../read-input.ts';
import { isUsers, type Source, shortName } from './source.ts';

/** Node answers with a promise where the hooks have a thread of their own, and at once where they do not. */
type Soon<Answer> = Answer | Promise<Answer>;
type Next<Context, Answer> = (asked: string, context: Context) => Soon<Answer>;
type Importer = { parentURL?: string; conditions: string[] };

/** Where this module is after the build, for Node to load it from. */
export const address = import.meta.url;

const LOADABLE = /\.(m?[jt]s|json)$/i;
const texts = new Map<string, string>();
let sourcesRead: MessagePort;

export function initialize(port: MessagePort): void {
  sourcesRead = port;
}

export function resolve(specifier: string, context: Importer, next: Next<Importer, Found>): Soon<Found> {
  const { parentURL = '', conditions } = context;
  // Newer Nodes also ask about require(), which keeps Node's own rules.
  if (!isUsers(parentURL) || conditions.includes('require')) return next(specifier, context);
  const isPath = /^(\.{1,2}(\/|$)|\/|file:)/.test(specifier);
  // Resolved from here, it is the very copy of the library that is running.
  const from = /^turtleboard(\/|$)/.test(specifier) ? address : parentURL;
  const accept = (found: Found) => (isPath ? marked(found, parentURL) : found);
  const refuse = (error: unknown) => {
    throw importFault(error, specifier, parentURL);
  };
  try {
    const found = next(isPath ? fileMeant(new URL(specifier, parentURL)) : specifier, { ...context, parentURL: from });
    return found instanceof Promise ? found.then(accept, refuse) : accept(found);
  } catch (error) {
    return refuse(error);
  }
}

export function load<Context>(url: string, context: Context, next: Next<Context, Loaded>): Soon<Loaded> {
  if (!isUsers(url)) return next(url, context);
  const path = fileURLToPath(url);
  const source: Source = { url, path, text: '' };
  try {
    source.text = decodeText(readFileNow(path, shortName(path))).replace(/\r\n?/g, '\n');
    texts.set(url, source.text);
    source.code = compile(source);
    return { format: 'module', source: source.code, shortCircuit: true };
  } finally {
    sourcesRead.postMessage(source);
  }
}

/** A file of the user's own belongs to the same run as the one that imports it. */
function marked(found: Found, parentURL: string): Found {
  const url = new URL(found.url);
  if (!LOADABLE.test(url.pathname) || url.pathname.includes('/node_modules/')) return found;
  return { url: new URL(new URL(parentURL).search, url).href };
}

function importFault(error: unknown, specifier: string, parentURL: string): unknown {
  if (!/NOT_FOUND|NOT_EXPORTED|DIR_IMPORT/.test(String((error as NodeJS.ErrnoException).code))) return error;
  const advice = /^[./]/.test(specifier) ? 'There is no such file.' : adviceOnPackage(specifier, parentURL);
  const line = lineMatching(texts.get(parentURL) ?? '', (text) => text.split(/['"`]/).includes(specifier));
  return faultAt(parentURL, line, new Error(`Cannot import "${specifier}". ${advice}`));
}

function adviceOnPackage(name: string, parentURL: string): string {
  const isBeside = guessesAt(new URL(`./${name}`, parentURL)).some(
    (guess) => LOADABLE.test(guess.href) && guess.pathname !== new URL(parentURL).pathname && existsSync(guess),
  );
  return isBeside
    ? `A file of your own starts with ./, so write './${name}'.`
    : 'Check its name, and that it is installed.';
}

function fileMeant(url: URL): string {
  for (const guess of guessesAt(url)) {
    const found = statSync(guess, { throwIfNoEntry: false });
    // A file that is not there yet matters too: making it mends the import.
    if (!found?.isDirectory()) reportNeed(fileURLToPath(guess));
    if (found?.isFile()) return guess.href;
  }
  return url.href;
}

function compile(source: Source): string {
  const extension = extname(source.path).toLowerCase();
  if (extension.endsWith('js')) return source.text;
  if (extension !== '.json') return transformed(source, ['typescript'], createRequire(import.meta.url));
  try {
    return `export default JSON.parse(${JSON.stringify(JSON.stringify(JSON.parse(source.text)))});`;
  } catch (error) {
    const offset = Number(/position (\d+)/.exec((error as Error).message)?.[1] ?? 0);
    throw faultAt(source.url, locationAt(source, offset).line, error as Error);
  }
}

/** Makes an error read as if that line had thrown it. */
function faultAt(url: string, line: number | undefined, error: Error): Error {
  return Object.assign(error, { stack: `${error}\n    at ${url}:${line ?? 1}` });
}
