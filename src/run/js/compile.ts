import { parse } from 'sucrase/dist/esm/parser/index.js';
import { TokenType } from 'sucrase/dist/esm/parser/tokenizer/types.js';
import { escapePath, type Import, importsAmong, pathOf } from '../files/imports.ts';
import { locationAt, syntaxFaultOn, type UserFile } from '../files/source.ts';
import type { Word } from '../files/words.ts';
import { transformFile } from './transform.ts';

/** What compiled code calls its `Runtime`. */
const RUNTIME = '$turtleboard';

interface Runtime {
  /** The exports of something that the file imports, which has been run already. */
  imported(path: string): unknown;
  import(path: string): Promise<unknown>;
  meta: object;
  /** Called at each turn of the loop on this line. */
  turn(line: number): true;
  /** The names that a file with no exports has at hand. */
  scope?: object;
}

/** A file as a function, which fills in `exports`. */
export type ModuleFunction = (exports: object, runtime: Runtime) => Promise<void>;

/** Gives `asFunction(body)`, whose frames in a stack have that `url`, or a syntax error that sucrase let by. */
export type LoadScript = (body: string, url: string) => ModuleFunction | { message: string; line?: number };

export const asFunction = (body: string): string => `(async function (exports, ${RUNTIME}) {'use strict';${body}\n})`;

export interface Compiled {
  run: ModuleFunction;
  /** Without those that only bring types, as in TypeScript. */
  imports: Import[];
  hasExports: boolean;
}

/** Every line stays where it was, so a stack's lines are the user's. If it exports nothing, `scope` is its to use. */
export function compile(file: UserFile, load: LoadScript, scope: readonly string[] = []): Compiled {
  if (/\.json$/i.test(file.name)) return compileJSON(file);
  const hasTypes = !/\.m?js$/i.test(file.name);
  const { code: plain, tokens } = transformFile(file, hasTypes);
  const words = wordsAt(file.text, tokens);
  const written = importsAmong(words).filter(({ kind }) => kind === 'import' || kind === 'export');
  const code = written.reduce(withPathEscaped, plain);
  const imports = hasTypes ? written.flatMap((each) => withoutTypes(each, code)) : written;
  const hasExports = words.some(
    ({ word }, i) => word === 'export' && !/^[.:(]$/.test(words[i - 1]?.word ?? '') && words[i + 1]?.word !== ':',
  );
  const body = withRuntime(code, new Set(written.map(compiledPath)));
  // In a block of its own, the code may use any of those names for itself.
  const run = load(
    hasExports || scope.length === 0 ? body : `const {${scope}} = ${RUNTIME}.scope;{${body}\n}`,
    file.url,
  );
  if (typeof run !== 'function') throw syntaxFaultOn(run.line, file, run.message);
  return { run, imports, hasExports };
}

function compileJSON(file: UserFile): Compiled {
  try {
    const data = JSON.parse(file.text);
    return { run: async (exports) => void Object.assign(exports, { default: data }), imports: [], hasExports: true };
  } catch (error) {
    const offset = Number(/position (\d+)/.exec((error as Error).message)?.[1] ?? 0);
    throw Object.assign(error as Error, { stack: `at ${file.url}:${locationAt(file, offset).line}` });
  }
}

function wordsAt(code: string, tokens: readonly { start: number; end: number }[]): Word[] {
  let [line, counted] = [1, 0];
  return tokens.map(({ start, end }) => {
    for (; counted < start; counted++) if (code[counted] === '\n') line++;
    // What a template says may look like any word.
    const isTemplate = /[`}]/.test(code[start - 1] ?? '') && /^(`|\$\{)/.test(code.slice(end, end + 2));
    return { word: isTemplate ? '' : code.slice(start, end), at: start, line };
  });
}

/** Sucrase puts every path in single quotes, whichever the user chose. */
const compiledPath = (statement: Import): string => `'${escapePath(pathOf(statement), "'")}'`;

/** It escapes nothing as it does so, and `"./amy's.ts"` would end early. */
function withPathEscaped(code: string, statement: Import): string {
  return code.replaceAll(`require('${statement.path.word.slice(1, -1)}')`, () => `require(${compiledPath(statement)})`);
}

/** Sucrase reads each imported value from a variable such as `_shapes`. A name that is never read so is a type. */
function withoutTypes(statement: Import, compiled: string): Import | [] {
  if (!compiled.includes(`require(${compiledPath(statement)})`)) return [];
  const isRead = ({ name }: { name: string }) =>
    new RegExp(`\\b_\\w*\\.${name.replaceAll('$', '\\$')}(?![\\w$])`).test(compiled);
  return statement.kind === 'export' ? statement : { ...statement, names: statement.names.filter(isRead) };
}

/** Points each import at the runtime, and has each `while` and `for` report its turns. */
function withRuntime(code: string, paths: ReadonlySet<string>): string {
  const { tokens } = parse(code, false, false, false);
  const words = wordsAt(code, tokens);
  const edits: { at: number; cut?: number; text: string }[] = [];
  for (const [i, { word, at, line }] of words.entries()) {
    const { type } = tokens[i];
    const [before, next, afterNext] = [words[i - 1], words[i + 1], words[i + 2]].map((each) => each?.word);
    if (before === '.' || before === '?.') continue;
    if (word === 'require' && next === '(' && paths.has(afterNext))
      edits.push({ at, cut: word.length, text: `${RUNTIME}.imported` });
    else if (word === 'import' && afterNext === 'meta' && next === '.')
      edits.push({ at, cut: word.length, text: RUNTIME });
    else if (type === TokenType._import && next === '(') edits.push({ at, text: `${RUNTIME}.` });
    else if ((type === TokenType._while || type === TokenType._for) && next === '(') {
      const beforeTest = word === 'while' ? i + 1 : firstSemicolon(words, i + 2);
      if (beforeTest === undefined) continue;
      const text = `${RUNTIME}.turn(${line})${words[beforeTest + 1].word === ';' ? '' : ','}`;
      edits.push({ at: tokens[beforeTest].end, text });
    }
  }
  let [edited, copied] = ['', 0];
  for (const { at, cut = 0, text } of edits.sort((a, b) => a.at - b.at)) {
    edited += code.slice(copied, at) + text;
    copied = at + cut;
  }
  return edited + code.slice(copied);
}

/** Within the brackets that open just before `from`. A `for … of` has none. */
function firstSemicolon(words: readonly Word[], from: number): number | undefined {
  for (let [i, depth] = [from, 0]; i < words.length && depth >= 0; i++) {
    const { word } = words[i];
    if (word === ';' && depth === 0) return i;
    if (/^(?:[([{]|\$\{)$/.test(word)) depth++;
    else if (/^[)\]}]$/.test(word)) depth--;
  }
  return undefined;
}
