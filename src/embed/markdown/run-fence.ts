import { type Scene, warningsOf } from '../../drawing/scene.ts';
import { quote } from '../../error.ts';
import { importsAmong, pathOf } from '../../run/files/imports.ts';
import { guessesAt, isPath, isPython, isScript } from '../../run/files/names.ts';
import { tokenize } from '../../run/files/words.ts';
import { drawingOf, type Fault, type Outcome } from '../../run/job.ts';
import { nodeModule, type Request, runSnippetSync } from '../../run/node/blocking.ts';
import type { Snippet } from '../../run/node/run-script.ts';
import { badSpec, SpecError } from '../../spec/keys.ts';
import { stripControlCodes } from '../../text/printing.ts';
import { goalOf } from '../code-picture.ts';
import { importableAmong } from '../named-block.ts';
import { type Document, type Fence, languageOf } from './fence.ts';

type Settings = Pick<Request, 'speed' | 'seed' | 'seconds' | 'bodies'>;

/** `line` is that of the block's opening, counted from the opening of the fence that is run. */
type Placed = Snippet & { line: number };

const NO_READER = 'Nobody is there to answer input() while a page is built. To let a reader answer, add "editable".';
const GOAL_ASKS =
  'A goal has one picture, so it cannot ask with input(). Write the answer into it, and tell your readers what to type.';

/** Runs a fence of code. A fault's line, and a warning's, is counted from the fence's opening. */
export function runFence(
  fence: Fence,
  { file = 'page.md', blocks }: Document,
  { isEditable, ...settings }: Settings & { isEditable: boolean },
): { outcome: Outcome; warnings: { message: string; line?: number }[] } {
  const { basename, dirname, resolve } = nodeModule('path');
  const { line: opening = 0 } = fence;
  const inPython = languageOf(fence) === 'python';
  const above = blocks.filter(({ line = 0 }) => line < opening);
  const snippet = { name: `this fence.${inPython ? 'py' : 'ts'}`, code: fence.body, path: resolve(file), line: 0 };
  const snippets = importableAmong(above, blocks.slice(above.length), inPython).map(({ name, body, line = 0 }) => ({
    name: inPython ? name : `${basename(file)}, block at line ${line}.ts`,
    code: body,
    path: resolve(dirname(file), name),
    line: line - opening,
  }));
  if (isEditable && !inPython) checkImports(snippet, snippets);
  const outcome = run({ snippet, snippets, ...settings, isForPage: isEditable, mayBeBlank: isEditable });
  const { error } = outcome;
  if (error && error.question === undefined) {
    const message = error.code === 'no-input' ? NO_READER : error.message;
    throw placeFault({ ...error, message }, [snippet, ...snippets]);
  }
  const drawing = drawingOf(outcome);
  return { outcome, warnings: drawing?.segments ? [...warningsOf(drawing)] : [] };
}

/** The drawing of the file that an exercise's `goal` names. */
export function runGoal(name: string, { file = 'page.md' }: Document, settings: Settings): Scene {
  if (!isPython(name) && !isScript(name)) {
    throw badSpec(`"goal" names a file of code beside the page, such as star.py or star.js, but got ${quote(name)}.`);
  }
  const { dirname, join } = nodeModule('path');
  const outcome = run({ snippet: join(dirname(file), name), snippets: [], ...settings, speed: 0, bodies: 'none' });
  const { error } = outcome;
  if (error) throw placeFault(error.code === 'no-input' ? { ...error, message: GOAL_ASKS } : error, []);
  return goalOf(drawingOf(outcome));
}

function run(request: Omit<Request, 'cwd'>): Outcome {
  const { outcome, logs } = runSnippetSync(request);
  for (const { text, stream = 'stdout' } of logs) if (text) process[stream].write(stripControlCodes(text));
  return outcome;
}

/** Node would find a package, or a file beside the page. A reader's browser has only the library and the page's blocks. */
function checkImports(fence: Placed, blocks: Placed[]): void {
  const { dirname, resolve } = nodeModule('path');
  const needed = new Set([fence]);
  for (const { code, path: from, line } of needed) {
    for (const each of importsAmong(tokenize(code))) {
      const path = pathOf(each);
      if (path === 'turtleboard' || each.kind === 'type') continue;
      const guesses = isPath(path) ? guessesAt(path).map((guess) => resolve(dirname(from), guess)) : [];
      const block = blocks.find((other) => guesses.includes(other.path));
      const message = `A reader cannot import ${quote(path)}. Editable code can import 'turtleboard', and any block of its page that begins with a name, such as // shapes.js.`;
      if (!block) throw Object.assign(new SpecError('bad-import', message), { line: line + each.path.line });
      needed.add(block);
    }
  }
}

/** A fault in a block is at its own line of the page. One in a file is at the fence's line that led there. */
function placeFault({ code, message, file, line, callers }: Fault, blocks: Placed[]): SpecError {
  const block = blocks.find(({ name }) => name === file);
  if (block || !file) return Object.assign(new SpecError(code, message), { line: line && (block?.line ?? 0) + line });
  const calling = callers?.find((caller) => caller.file === blocks[0]?.name)?.line;
  return Object.assign(new SpecError(code, `${file}${line ? `:${line}` : ''}: ${message}`), { line: calling });
}
