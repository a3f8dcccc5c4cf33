// Node's module hooks, which run on a thread of their own. They touch only addresses that end in ?run=N.
// Node caches a module by its address, so a new N is what reads a user's files afresh.

import { statSync } from 'node:fs';
import { createRequire, type InitializeHook, type LoadHook, type ResolveHook } from 'node:module';
import { extname } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { MessagePort } from 'node:worker_threads';
import { decodeText } from '../../text/decode.ts';
import { guessesAt } from '../../user-code/guess-file.ts';
import { transformed } from '../../user-code/transform.ts';
import { lineMatching, locationAt } from '../../user-code/user-file.ts';
import { reportNeed } from '../child/report.ts';
import { readInput } from '../read-input.ts';
import { isUsers, type Source, shortName } from './source.ts';

/** Where this module is after the build, for Node to load it from. */
export const address = import.meta.url;

const LOADABLE = /\.(m?[jt]s|json)$/i;
const texts = new Map<string, string>();
let sourcesRead: MessagePort;

export const initialize: InitializeHook<MessagePort> = (port) => {
  sourcesRead = port;
};

export const resolve: ResolveHook = async (specifier, context, next) => {
  const { parentURL = '' } = context;
  if (!isUsers(parentURL)) return next(specifier, context);
  try {
    // Resolved from here, it is the very copy of the library that is running.
    if (/^turtleboard(\/|$)/.test(specifier)) return await next(specifier, { ...context, parentURL: address });
    if (!/^(\.{1,2}(\/|$)|\/|file:)/.test(specifier)) return await next(specifier, context);
    const found = await next(fileMeant(new URL(specifier, parentURL)), context);
    const url = new URL(found.url);
    if (!LOADABLE.test(url.pathname) || url.pathname.includes('/node_modules/')) return found;
    return { url: new URL(new URL(parentURL).search, url).href };
  } catch (error) {
    if (!/NOT_FOUND|NOT_EXPORTED|DIR_IMPORT/.test(String((error as NodeJS.ErrnoException).code))) throw error;
    const advice = /^[./]/.test(specifier) ? 'There is no such file.' : 'Check its name, and that it is installed.';
    const line = lineMatching(texts.get(parentURL) ?? '', (text) => text.split(/['"`]/).includes(specifier));
    throw faultAt(parentURL, line, new Error(`Cannot import "${specifier}". ${advice}`));
  }
};

export const load: LoadHook = async (url, context, next) => {
  if (!isUsers(url)) return next(url, context);
  const path = fileURLToPath(url);
  const source: Source = { url, path, text: '' };
  try {
    source.text = decodeText(await readInput(path, shortName(path))).replace(/\r\n?/g, '\n');
    texts.set(url, source.text);
    source.code = compile(source);
    return { format: 'module', source: source.code, shortCircuit: true };
  } finally {
    sourcesRead.postMessage(source);
  }
};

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
