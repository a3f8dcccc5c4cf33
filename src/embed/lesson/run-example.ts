// One run of an example, from its attributes and code to its picture and verdict.
import { type CompareOptions, type Comparison, compareDrawings, ignoredIn } from '../../compare/compare-drawings.ts';
import { sceneOf } from '../../drawing/parse.ts';
import type { Drawing, Scene } from '../../drawing/scene.ts';
import { errorsOf } from '../../editor/findings.ts';
import { oneOf, TurtleboardError } from '../../error.ts';
import type { Answer } from '../../python/job.ts';
import { freshSeed, seeded } from '../../random.ts';
import { faultOnPage, type RunOptions, type Sandbox } from '../../run/browser/sandbox.ts';
import { pathsNeeded } from '../../run/files/imports.ts';
import { guessesAt } from '../../run/files/names.ts';
import { drawingOf, type RunFile, type RunResult } from '../../run/job.ts';
import { badSpec, type PictureSpec } from '../../spec/keys.ts';
import { record } from '../../turtle/draw.ts';
import { drawOutcome, goalOf, keysOver, seedFor } from '../code-picture.ts';
import { specOf } from '../element/turtle-board.ts';
import { importableAmong } from '../named-block.ts';
import { codeIn, type Host, type TurtleCodeElement } from './host.ts';
import { runInTurn, sandboxForPython, sandboxForScripts } from './sandboxes.ts';

export const isInPython = (element: Element): boolean => /^py(thon)?$/i.test(element.getAttribute('language') ?? '');

/** What an element's attributes ask for. Those that are not its own are a picture's keys. */
export function settingsOf({ element, script }: Host): { keys: PictureSpec; folder: string } & CompareOptions {
  const { language = 'js', ignore, pyodide, goal, ...keys } = specOf(element) as Record<string, string | undefined>;
  oneOf('The language', language.toLowerCase().replace(/^py$/, 'python'), ['js', 'ts', 'python']);
  if (goal !== undefined)
    throw badSpec('A tag has no attribute "goal". Set its property, as in example.goal = drawing.');
  // The built site's lesson.js may not know its own address. This part lies one folder below it.
  const usual = new URL(script ? 'pyodide/' : '../pyodide/', script || import.meta.url || element.baseURI);
  const folder = pyodide ? new URL(pyodide.replace(/\/?$/, '/'), element.baseURI) : usual;
  return { keys: keys as PictureSpec, ignore: ignoredIn('"ignore"', ignore), folder: folder.href };
}

export interface Ran {
  files: RunFile[];
  result: RunResult;
  /** The reader's own picture, and that with the goal and the writer's keys. */
  drawing?: Drawing;
  shown?: Drawing;
  keys?: PictureSpec;
  comparison?: Comparison;
}

interface Listeners {
  /** Hears how much of Python has come, and then nothing when the code starts. */
  onShare(share?: number): void;
  /** Is given the run as far as a question, and gives the answer. */
  ask(ran: Ran): Promise<string>;
}

/** A sandbox cannot wait for an answer, so the program is run again with each new one. */
export async function runExample(host: Host, { onShare, ask }: Listeners, signal: AbortSignal): Promise<Ran> {
  const { element } = host;
  const { keys, ignore, folder } = settingsOf(host);
  const files = filesOf(element, element.code);
  const inPython = isInPython(element);
  const sandbox = inPython ? await sandboxForPython(folder, onShare) : sandboxForScripts();
  onShare();
  const seed = seedFor(keys, element.goal !== undefined, inPython) ?? (inPython ? String(freshSeed()) : undefined);
  const goal = await goalFor(element, sandbox, { seed }, signal);
  const answers: Answer[] = [];
  for (;;) {
    const options = { trace: true, mayBeBlank: true, seed, answers, bodies: goal && ('walking' as const) };
    const result = await runInTurn(sandbox, files, options, signal);
    if (signal.aborted) return { files, result };
    const ran = withPictures({ files, result }, keys, goal);
    if (ran.result.error?.question !== undefined) answers.push({ text: await ask(ran) });
    else if (!goal || ran.result.error || !ran.drawing) return ran;
    else return { ...ran, comparison: compareDrawings(ran.drawing, goal, { ignore }) };
  }
}

function withPictures(ran: Ran, keys: PictureSpec, goal?: Scene): Ran {
  const { result } = ran;
  if (result.kind === 'theme' && errorsOf(result).length > 0) return ran;
  const shown = drawOutcome(result, keys, goal);
  return {
    ...ran,
    shown,
    keys: keysOver(goal, result, keys),
    drawing: drawingOf(result) ?? (result.kind === 'theme' ? shown : undefined),
  };
}

/** The goal by itself, for an exercise that has not been run. One in Python waits for the first Run. */
export async function drawGoal(host: Host, signal: AbortSignal): Promise<Drawing | undefined> {
  const { element } = host;
  if (typeof element.goal === 'string' && isInPython(element)) return undefined;
  const { keys } = settingsOf(host);
  const goal = await goalFor(element, undefined, { seed: seedFor(keys, true, false) }, signal);
  return drawOutcome(undefined, keys, goal);
}

async function goalFor(
  element: TurtleCodeElement,
  sandbox: Sandbox | undefined,
  options: RunOptions,
  signal: AbortSignal,
): Promise<Scene | undefined> {
  const { goal } = element;
  if (goal === undefined) return undefined;
  const random = seeded('turtle', options.seed ?? '');
  if (typeof goal === 'function') return goalOf(record(goal, { background: 'paper' }, { random }));
  if (typeof goal !== 'string') return goalOf(sceneOf(goal, 'goal'));
  const result = await runInTurn(
    sandbox ?? sandboxForScripts(),
    filesOf(element, goal),
    { ...options, bodies: 'none' },
    signal,
  );
  if (!result.error) return goalOf(drawingOf(result));
  throw new TurtleboardError(result.error.code, `The goal has a fault. ${faultOnPage(result.error, [])}`);
}

/** The code, and the blocks of the page that it imports. An example among them has the writer's name, and the reader's code. */
function filesOf(element: Element, code: string): RunFile[] {
  const all = [...element.ownerDocument.querySelectorAll('pre')];
  const blocks = all.map((pre) => ({ body: codeIn(pre), edited: pre.closest<TurtleCodeElement>('turtle-code')?.code }));
  const at = all.findIndex((pre) => element.contains(pre));
  const inPython = isInPython(element);
  const importable = importableAmong(blocks.slice(0, at), blocks.slice(at + 1), inPython);
  const files: RunFile[] = [{ number: 0, name: inPython ? 'this example.py' : 'this example.ts', code }];
  const addressOf = (path: string, from = '') => new URL(path, `file:///${from}`).href;
  // The loop also visits the files that it adds.
  for (const file of files) {
    file.imports = pathsNeeded(file).flatMap((path): NonNullable<RunFile['imports']> => {
      const guesses = guessesAt(addressOf(path, file.name));
      const block = importable.find(({ name }) => guesses.includes(addressOf(name)));
      // Python may have such a module of its own.
      if (!block) return inPython ? [] : [{ path, fault: 'No block of code on this page begins with that name.' }];
      const { name, body, edited = body } = block;
      if (!files.some((other) => other.name === name)) files.push({ number: files.length, name, code: edited });
      return [{ path, number: files.findIndex((other) => other.name === name) }];
    });
  }
  return files;
}
