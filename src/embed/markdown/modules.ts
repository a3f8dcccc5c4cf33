import { quote, TurtleboardError } from '../../error.ts';
import { decodeText } from '../../text/decode.ts';
import { guessesAt } from '../../user-code/guess-file.ts';
import type { LoopWatch } from '../../user-code/loop-watch.ts';
import { syntaxFaultOn } from '../../user-code/syntax-fault.ts';
import { transformed } from '../../user-code/transform.ts';
import type { UserFile } from '../../user-code/user-file.ts';
import type { Block, Document } from './fence.ts';

/** A block of the document, which opens on the line `opening`, or a file at `path`. */
interface Source extends UserFile {
  opening: number;
  path?: string;
}

type Exports = Record<string, unknown>;

const NAMED_BLOCK = /^\s*\/\/ *([\w./-]+\.m?[jt]s) *$/;

/** Node's own modules, asked for by name so that a page's bundler does not look for them. */
export function node() {
  const get = globalThis.process?.getBuiltinModule;
  if (!get) throw new TurtleboardError('bad-program', 'A fence of code runs only in Node. In a page, name a drawing.');
  return { fs: get('fs'), module: get('module'), path: get('path'), url: get('url'), vm: get('vm') };
}

/** Loads a fence and all that it imports: the library, a block that is named by its first line, a file or a package. */
export class FenceModules {
  /** The fence first. */
  readonly files: Source[] = [];
  readonly #loaded = new Map<string, Exports>();
  readonly #blocks: readonly Block[];
  readonly #home: URL;
  readonly #library: object;
  readonly #loops: LoopWatch;

  constructor({ file = 'page.md', blocks }: Document, library: object, loops: LoopWatch) {
    this.#home = node().url.pathToFileURL(file);
    [this.#blocks, this.#library, this.#loops] = [blocks, library, loops];
  }

  /** Its default export. Code that exports nothing is the inside of a program, and has `t` and the library at hand. */
  run({ body, line = 0 }: Block): unknown {
    const file = this.#add({ text: body, opening: line });
    const isBare = !/(?:^|[;}])\s*export\s/m.test(body);
    if (isBare) return (t: unknown) => this.#execute(file, this.#home, {}, { ...this.#library, t });
    return this.#execute(file, this.#home, {}).default;
  }

  #add(source: Omit<Source, 'url'>): Source {
    const file = { ...source, text: source.text.replace(/\r\n?/g, '\n'), url: `fence-code-${this.files.length}.js` };
    this.files.push(file);
    return file;
  }

  #execute(file: Source, address: URL, exports: Exports, given: Exports = {}): Exports {
    const scope = {
      ...given,
      exports,
      require: (path: string) => this.#import(path, address),
      [this.#loops.name]: this.#loops.note,
    };
    // In a block of its own, the code may use any of those names for itself.
    const body = `{${this.#compile(file)}\n}`;
    let run: (...values: unknown[]) => void;
    try {
      run = node().vm.compileFunction(`'use strict';${body}`, Object.keys(scope), { filename: file.url }) as typeof run;
    } catch (error) {
      const line = /:(\d+)\n/.exec((error as Error).stack ?? '')?.[1];
      throw syntaxFaultOn(Number(line) || undefined, file, (error as Error).message);
    }
    run(...Object.values(scope));
    return exports;
  }

  #compile(file: Source): string {
    const load = node().module.createRequire(import.meta.url);
    const code = transformed(file, ['typescript', 'imports'], load);
    const { tokens } = load('sucrase/dist/parser/index.js').parse(code, false, false, false);
    return this.#loops.marked(code, file.url, tokens);
  }

  #import(path: string, from: URL): unknown {
    if (path === 'turtleboard') return { ...this.#library, __esModule: true };
    const load = node().module.createRequire(from);
    if (!/^\.{0,2}\//.test(path) || path.endsWith('.json')) {
      return this.#found(path, 'Check its name, and that it is installed.', () => load(path));
    }
    const guesses = guessesAt(new URL(path, from));
    const { address, source } = this.#found(
      path,
      `No file beside this one has that name, and no block begins with // ${path.replace('./', '')}.`,
      () => this.#find(guesses),
    );
    const known = this.#loaded.get(address.href);
    if (known) return known;
    const exports = {};
    this.#loaded.set(address.href, exports);
    return this.#execute(this.#add(source), address, exports);
  }

  #find(guesses: URL[]): { address: URL; source: Omit<Source, 'url'> } | undefined {
    const { existsSync, readFileSync, statSync } = node().fs;
    const nameOf = ({ body }: Block) => NAMED_BLOCK.exec(body.split('\n', 1)[0])?.[1];
    const upToFence = this.#blocks.filter(({ line = 0 }) => line < this.files[0].opening);
    for (const address of guesses) {
      const isIt = (block: Block) => nameOf(block) && new URL(nameOf(block) ?? '', this.#home).href === address.href;
      // A lesson may show a file again, improved.
      const block = upToFence.findLast(isIt) ?? this.#blocks.find(isIt);
      if (block) return { address, source: { text: block.body, opening: block.line ?? 0 } };
      if (!existsSync(address) || !statSync(address).isFile()) continue;
      const path = node().path.relative('.', node().url.fileURLToPath(address));
      return { address, source: { text: decodeText(readFileSync(address)), opening: 0, path } };
    }
    return undefined;
  }

  #found<Found>(path: string, advice: string, find: () => Found | undefined): Found {
    try {
      const found = find();
      if (found !== undefined) return found;
    } catch (error) {
      if (!/NOT_FOUND|NOT_EXPORTED/.test(String((error as NodeJS.ErrnoException).code))) throw error;
    }
    throw new TurtleboardError('bad-import', `Cannot import ${quote(path)}. ${advice}`);
  }
}
