import { quote, TurtleboardError } from '../../../error.ts';
import { nearest } from '../../../text/nearest.ts';
import type { RunFile } from '../request.ts';
import { compile } from './compile.ts';

type Exports = Record<string, unknown>;

/**
 * Runs the first file, and gives its exports. As with ES modules, each file runs once, after those that it imports.
 * `importOther` takes each import that is not of a file.
 */
export async function runModules(files: readonly RunFile[], importOther: (path: string) => unknown): Promise<Exports> {
  const modules = new Map(files.map((file) => [file.number, new Module(file)]));
  const started = new Set<Module>();

  function importFrom({ imports }: RunFile, path: string): unknown {
    const { number = -1, fault } = imports.find((each) => each.path === path) ?? {};
    if (fault) throw new TurtleboardError('bad-import', `Cannot import ${quote(path)}. ${fault}`);
    return modules.get(number)?.imported ?? importOther(path);
  }

  async function start(module: Module | undefined): Promise<void> {
    if (!module || started.has(module)) return;
    started.add(module);
    for (const { number = -1 } of module.file.imports) await start(modules.get(number));
    await module.run((path) => importFrom(module.file, path));
  }

  const [main] = modules.values();
  await start(main);
  return main.exports;
}

class Module {
  readonly file: RunFile;
  readonly exports: Exports = Object.defineProperty({}, '__esModule', { value: true });
  /** The exports as other files see them, where a name that is not there is an error. */
  readonly imported = new Proxy(this.exports, {
    get: (exports, name) => {
      const isProbe = typeof name === 'symbol' || name === 'then' || name === 'toJSON';
      if (isProbe || name in exports) return Reflect.get(exports, name);
      throw new TurtleboardError('bad-import', this.#whyNo(name));
    },
  });
  readonly #body: ReturnType<typeof compile>;
  #hasRun = false;

  constructor(file: RunFile) {
    this.file = file;
    this.#body = compile(file.code, file.number);
  }

  async run(require: (path: string) => unknown): Promise<void> {
    await this.#body.call(undefined, this.exports, require);
    this.#hasRun = true;
  }

  #whyNo(name: string): string {
    const file = this.file.name;
    if (!this.#hasRun) {
      const advice = 'Use it only inside a function, or move it to a file of its own.';
      return `These files import each other in a circle, so ${file} has not yet made ${name}. ${advice}`;
    }
    const names = Object.keys(this.exports);
    if (name === 'default') {
      return `${file} has no default export. Import names in braces: import { ${names[0] ?? 'star'} } from './${file}'.`;
    }
    const meant = nearest(name, names);
    const advice = meant ? `Did you mean ${meant}?` : `Is there a ${name} in that file, with export before it?`;
    return `${file} has no export called ${name}. ${advice}`;
  }
}
