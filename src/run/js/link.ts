import { quote, TurtleboardError } from '../../error.ts';
import { adviceOnExport } from '../advice/missing-export.ts';
import { NO_TURTLE_MODULE } from '../advice/python-habits.ts';
import { type Import, pathOf } from '../files/imports.ts';
import { isPath, isScript } from '../files/names.ts';
import type { UserFile } from '../files/source.ts';
import { urlOfFile } from '../files/stack.ts';
import type { Found, Message, Place, RunFile } from '../job.ts';
import { type Compiled, compile, type LoadScript } from './compile.ts';

type Exports = Record<string, unknown>;

/** What a run of JavaScript needs from the place where it runs. */
export interface ScriptHost {
  /** All that 'turtleboard' exports. */
  library: object;
  load: LoadScript;
  send(message: Message): void;
  find(path: string, from: RunFile): Found;
  /** Gives a package or one of Node's modules, or says why there is none. */
  importOther(path: string, from: RunFile): Promise<object | string>;
  metaOf?(file: RunFile): object;
  /** For code that uses a name which only Node has. */
  nodeAdvice?: string;
}

interface Module extends Compiled {
  file: RunFile;
  source: UserFile;
  exports: Exports;
  /** The exports of all that it imports, by their paths. */
  imported: Map<string, unknown>;
  evaluation?: Promise<void>;
  hasRun?: boolean;
}

/** `cause` is the host's. */
function adviceOnImport(path: string, cause: string): string {
  if (path === 'turtle') return NO_TURTLE_MODULE;
  return isScript(path) && !isPath(path) ? `${cause} For a file of your own, write ${quote(`./${path}`)}.` : cause;
}

/** Loads one run's files. As with ES modules, each runs once, after those that it imports. */
export class Linker {
  /** The first is the one that was run. */
  readonly sources: UserFile[] = [];
  readonly #modules = new Map<number, Module>();
  readonly #host: ScriptHost;
  readonly #library: Exports;
  readonly #turnsIn: ReturnType<typeof watchLoops>;

  constructor(host: ScriptHost, library: object) {
    this.#host = host;
    this.#library = asExports(library);
    this.#turnsIn = watchLoops((place) => host.send({ kind: 'loop', place }));
  }

  /** Compiles a file, and runs nothing. */
  moduleOf(file: RunFile, scope?: readonly string[]): Module {
    const known = this.#modules.get(file.number);
    if (known) return known;
    const source = { url: urlOfFile(file.number), name: file.name, text: file.code.replace(/\r\n?/g, '\n') };
    this.sources.push(source);
    const module = {
      ...compile(source, this.#host.load, scope),
      file,
      source,
      exports: asExports({}),
      imported: new Map(),
    };
    this.#modules.set(file.number, module);
    return module;
  }

  /** Runs all that a module imports, and then gives what runs the module itself. */
  async link(module: Module, importers: readonly Module[] = []): Promise<(scope?: object) => Promise<void>> {
    const { file, source, exports, imported } = module;
    for (const statement of module.imports) {
      const path = pathOf(statement);
      let { line } = statement.path;
      try {
        const found = await this.#import(path, [...importers, module]);
        const missing = found.isWhole && statement.names.find(({ name }) => !(name in found.exports));
        if (missing) {
          line = missing.line;
          throw this.#noExport(missing, path, found);
        }
        imported.set(path, found.exports);
      } catch (thrown) {
        // The import is no call, so it is in no stack.
        if (thrown instanceof Error) Reflect.set(thrown, 'stack', `${thrown.stack}\n    at ${source.url}:${line}`);
        throw thrown;
      }
    }
    return async (scope) => {
      await module.run.call(undefined, exports, {
        imported: (path) => imported.get(path),
        import: async (path) => (await this.#import(String(path), [module])).exports,
        meta: this.#host.metaOf?.(file) ?? {},
        turn: this.#turnsIn(file.name),
        scope,
      });
      module.hasRun = true;
    };
  }

  /** `chain` ends with the module that asks. */
  async #import(path: string, chain: Module[]): Promise<{ exports: Exports; isWhole: boolean; code?: string }> {
    if (path === 'turtleboard') return { exports: this.#library, isWhole: true };
    const { file: from } = chain[chain.length - 1];
    const { file, fault } = this.#host.find(path, from);
    if (!file) {
      const other = fault ?? (await this.#host.importOther(path, from));
      if (typeof other !== 'string') return { exports: asExports(other), isWhole: true };
      throw new TurtleboardError('bad-import', `Cannot import ${quote(path)}. ${adviceOnImport(path, other)}`);
    }
    const module = this.moduleOf(file);
    if (chain.includes(module) || module.file.number === 0) return { exports: unfinished(module), isWhole: false };
    module.evaluation ??= this.link(module, chain).then((run) => run());
    await module.evaluation;
    return { exports: module.exports, isWhole: true, code: module.source.text };
  }

  #noExport(wanted: Import['names'][0], path: string, { exports, code }: { exports: Exports; code?: string }): Error {
    const advice = adviceOnExport(wanted, { path, names: Object.keys(exports), code }, Object.keys(this.#library));
    return new TurtleboardError('bad-import', advice);
  }
}

/** Sucrase knows a module's exports by a mark, and calls their `hasOwnProperty` for `export *`. */
const EXPORTS = Object.create(null, {
  __esModule: { value: true },
  hasOwnProperty: { value: Object.prototype.hasOwnProperty },
});

function asExports(names: object): Exports {
  const exports = Object.create(EXPORTS);
  for (const name of Object.keys(names).filter((each) => each !== '__esModule')) {
    Object.defineProperty(exports, name, { enumerable: true, get: () => Reflect.get(names, name) });
  }
  return exports;
}

/** The exports of a file that is still waiting for the one that imports it. */
function unfinished(module: Module): Exports {
  return new Proxy(module.exports, {
    get(exports, name) {
      if (module.hasRun || typeof name === 'symbol' || name === 'then' || name in exports)
        return Reflect.get(exports, name);
      const advice = 'Use it only inside a function, or move it to a file of its own.';
      const message = `These files import each other in a circle, so ${module.file.name} has not yet made ${name}. ${advice}`;
      throw new TurtleboardError('bad-import', message);
    },
  });
}

/** In milliseconds. */
const REPORT_EVERY = 40;

/**
 * Code that is stopped from outside leaves no stack, so while it loops it keeps saying where. Of loops inside one
 * another it names the outermost, which turns least. Gives what makes each file's `turn`.
 */
function watchLoops(report: (loop: Place) => void): (file: string) => (line: number) => true {
  const { now } = Date;
  let [round, due] = [0, now() + REPORT_EVERY];
  let turning: (Place & { turns: number })[] = [];

  function check(): void {
    if (now() < due) return;
    const [{ file, line }] = turning.sort((a, b) => a.turns - b.turns);
    report({ file, line });
    [round, due, turning] = [round + 1, now() + REPORT_EVERY, []];
  }

  return (file) => {
    const loops: (Place & { turns: number; round: number })[] = [];
    return (line) => {
      if (loops[line]?.round !== round) {
        loops[line] = { file, line, turns: 0, round };
        turning.push(loops[line]);
      }
      const turns = ++loops[line].turns;
      // Reading the clock costs more than a quick loop's turn.
      if (turns < 64 || turns % 64 === 0) check();
      return true;
    };
  };
}
