import { existsSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { createRequire, isBuiltin } from 'node:module';
import { dirname, join, relative, sep } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { decodeText } from '../../text/decode.ts';
import { guessesAt, isPath, isScript, wrongKind } from '../files/names.ts';
import type { Found, Job, Outcome, Question, RunFile } from '../job.ts';
import { MOST_MEGABYTES } from '../limits.ts';
import { Child, runnerFile, type Supervision } from './child-process.ts';
import { type Entry, entryAt, isFolder, isInside, onDisk, type Program } from './folder.ts';
import { programAt, readCode, shortName } from './user-files.ts';

export interface ScriptOptions
  extends Pick<Job, 'task' | 'speed' | 'cwd' | 'seed' | 'moves' | 'mayBeBlank'>,
    Omit<Supervision, 'answer'> {
  /** It may import only what lies in its own folder. */
  isConfined?: boolean;
  /** Imported in place of a file that has the same path. The first that fits is taken. */
  snippets?: readonly Snippet[];
  /** Hears of each path that the outcome depends on, before it is read. It need not exist. */
  onNeed?(path: string): void;
  /** Whether code that is not confined reads this process's standard input. */
  readsInput?: boolean;
}

/**
 * Runs a file of JavaScript in a process of its own. It throws if the file cannot be read. Faults name a Program's files
 * from its own folder, and any others from the current one.
 */
export async function runScriptFile(file: string | Program, options: ScriptOptions): Promise<Outcome> {
  const { isConfined, readsInput } = options;
  const files = new ScriptFiles(isConfined && typeof file === 'string' ? programAt(file) : file, options);
  const child = isConfined
    ? Child.confined(readFileSync(runnerFile('confined')))
    : Child.own(readsInput ? 'inherit' : 'ignore');
  try {
    return await runOn(child, files, options);
  } finally {
    await (isConfined ? child.kill() : child.close());
  }
}

let shared: Child | undefined;

/** Runs a user's own code in a process that stays for the next, since a page may have hundreds of fences. */
export function runSnippet(snippet: Snippet | string, options: ScriptOptions): Promise<Outcome> {
  if (!shared?.isAlive) shared = Child.own();
  return runOn(shared, new ScriptFiles(snippet, options), options);
}

async function runOn(child: Child, files: ScriptFiles, options: ScriptOptions): Promise<Outcome> {
  const { task, speed, cwd, seed, moves, mayBeBlank, seconds } = options;
  child.send({ task, speed, cwd, seed, moves, mayBeBlank, files: [files.main] } satisfies Job);
  const answer = (question: Question) =>
    question.kind === 'import' ? files.find(String(question.path), question.from) : undefined;
  const outcome = await child.outcome({ ...options, answer, megabytes: seconds && MOST_MEGABYTES });
  if (outcome.error) outcome.error.file ??= files.main.name;
  return outcome;
}

/** Code that is in no file of its own, such as a block of a page. Its `name` ends in .ts, or for Python in .py. */
export interface Snippet {
  name: string;
  code: string;
  /** Where it would lie, if it were a file. */
  path: string;
}

const OUTSIDE = 'It is outside the folder of the file that is being checked. If you trust that file, add --trust.';
const OUTSIDE_ZIP = 'It is outside the folder of the file that is being checked. Unpack the zip, and add --trust.';

/** The files of one run of JavaScript, read as they are asked for. */
class ScriptFiles {
  readonly #files: { file: RunFile; url: URL }[] = [];
  readonly #options: ScriptOptions;
  readonly #beside?: Program['files'];

  constructor(main: string | Snippet | Program, options: ScriptOptions) {
    this.#options = options;
    if (typeof main === 'string') {
      const code = decodeText(readCode(main));
      if (!isScript(main)) throw wrongKind(main, 'a program or a theme');
      this.#add({ name: shortName(realpathSync(main)), code, path: realpathSync(main) });
    } else if ('files' in main) {
      const { name, folder, files } = main;
      this.#beside = files;
      const path = join(folder, name);
      this.#add({ name, code: decodeText(readCode(name, entryAt(files, name) ?? onDisk(path))), path });
    } else this.#add(main);
  }

  get main(): RunFile {
    return this.#files[0].file;
  }

  find(path: string, from: number): Found {
    const { isConfined, snippets, onNeed } = this.#options;
    const { url: importer } = this.#files[from] ?? this.#files[0];
    if (!isPath(path))
      return this.#isBeside(path, importer)
        ? { fault: `A file of your own starts with ./, so write './${path}'.` }
        : {};
    try {
      for (const guess of guessesAt(new URL(path, importer).href).map((url) => fileURLToPath(url))) {
        const snippet = snippets?.find((each) => each.path === guess);
        if (snippet) return { file: this.#named(snippet.name) ?? this.#add(snippet) };
        const own = this.#ownFile(guess);
        if (own) return this.#fileAt(guess, own);
        // What lies in a zip has nothing around it on the disk.
        if (this.#beside && this.#beside.real === undefined) {
          if (!isInside(this.#folder, guess)) return { fault: OUTSIDE_ZIP };
          continue;
        }
        if (isConfined && !isInside(this.#folder, guess)) return { fault: OUTSIDE };
        const stats = statSync(guess, { throwIfNoEntry: false });
        // A file that is not there yet matters too: making it mends the import.
        if (!stats?.isDirectory()) onNeed?.(guess);
        if (!stats?.isFile()) continue;
        if (!isConfined) return this.#fileAt(realpathSync(guess));
        // Some disks ignore capitals, and only this call gives a name as it is listed.
        const listed = this.#ownFile(realpathSync.native(guess));
        return listed ? this.#fileAt(guess, listed) : { fault: OUTSIDE };
      }
    } catch (error) {
      return { fault: (error as Error).message };
    }
    return {
      fault: snippets
        ? `No file beside this one has that name, and no block begins with // ${path.replace('./', '')}.`
        : 'There is no such file.',
    };
  }

  #nearName(path: string): string {
    return relative(this.#folder, path).replaceAll(sep, '/');
  }

  #ownFile(path: string): Entry | undefined {
    const entry = this.#beside && entryAt(this.#beside, this.#nearName(path));
    return isFolder(entry) ? undefined : entry;
  }

  #fileAt(path: string, entry = onDisk(path)): Found {
    const { isConfined } = this.#options;
    const isForNode =
      !/\.(m?[jt]s|json)$/i.test(path) || (!isConfined && /[\\/]node_modules[\\/]/.test(relative(this.#folder, path)));
    if (isForNode) return {};
    const name = this.#beside ? this.#nearName(path) : shortName(path);
    return { file: this.#named(name) ?? this.#add({ name, code: decodeText(readCode(name, entry)), path }) };
  }

  /** Whether a name that is written as a package's means a file beside the importer, and no package. */
  #isBeside(name: string, importer: URL): boolean {
    if (!/^[\w-]+(\.m?[jt]s)?$/.test(name) || isBuiltin(name)) return false;
    const isOwnFile = (guess: string) =>
      isScript(guess) && guess !== importer.href && (this.#ownFile(fileURLToPath(guess)) || existsSync(new URL(guess)));
    const isInstalled = (folder: string) => existsSync(join(folder, name));
    return (
      guessesAt(new URL(`./${name}`, importer).href).some(isOwnFile) &&
      !createRequire(importer).resolve.paths(name)?.some(isInstalled)
    );
  }

  get #folder(): string {
    return dirname(fileURLToPath(this.#files[0].url));
  }

  #named(name: string): RunFile | undefined {
    return this.#files.find(({ file }) => file.name === name)?.file;
  }

  #add({ name, code, path }: Snippet): RunFile {
    const url = pathToFileURL(path);
    const file = { number: this.#files.length, name, code, url: this.#options.isConfined ? undefined : url.href };
    this.#files.push({ file, url });
    return file;
  }
}
