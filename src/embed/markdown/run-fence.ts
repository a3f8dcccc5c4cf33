// markdown-it cannot wait, so a fence's code runs at once and in this process, where the command would use Node's loader.
import { sceneOf } from '../../drawing/parse.ts';
import type { Drawing } from '../../drawing/scene.ts';
import * as library from '../../entries/index.ts';
import { TurtleboardError } from '../../error.ts';
import { SpecError } from '../../spec/keys.ts';
import { explain } from '../../user-code/explain/explain.ts';
import { LoopWatch } from '../../user-code/loop-watch.ts';
import { linesIn } from '../../user-code/stack.ts';
import type { Document, Fence } from './fence.ts';
import { FenceModules, node } from './modules.ts';

/** In seconds. */
const LONGEST_FENCE = 5;

/** Enough to get past the library's own calls to the user's. */
const STACK_DEPTH = 100;

/** Runs a fence and `draw`s its default export, within so many seconds. A fault's line is counted from the fence's opening. */
export function runFence(
  fence: Fence,
  document: Document,
  draw: (exported: unknown) => Drawing,
  seconds = LONGEST_FENCE,
): Drawing {
  const { vm } = node();
  const loops = new LoopWatch(seconds);
  const modules = new FenceModules(document, library, loops);
  const { stackTraceLimit } = Error;
  const { exit } = process;
  Error.stackTraceLimit = STACK_DEPTH;
  process.exit = () => {
    throw new Error('process.exit() would end the build. Take it out.');
  };
  try {
    const work = () => nonEmpty(draw(modules.run(fence)));
    return vm.runInNewContext('work()', { work }, { timeout: 1000 * seconds, displayErrors: false });
  } catch (thrown) {
    const isStopped = (thrown as NodeJS.ErrnoException)?.code === 'ERR_SCRIPT_EXECUTION_TIMEOUT';
    throw faultOf(isStopped ? loops.fault(`it was still running after ${seconds} s`) : thrown, modules, fence);
  } finally {
    Error.stackTraceLimit = stackTraceLimit;
    process.exit = exit;
  }
}

function nonEmpty(drawing: Drawing): Drawing {
  if (sceneOf(drawing, 'draw').segments > 0) return drawing;
  const advice = 'Write t.forward(100) and the like, or give a program or a theme after export default.';
  throw new SpecError('bad-export', `This code draws nothing. ${advice}`);
}

function faultOf(thrown: unknown, { files }: FenceModules, fence: Fence): TurtleboardError {
  // A spec blames its key for what a program throws.
  const cause = thrown instanceof SpecError && thrown.cause instanceof Error ? thrown.cause : thrown;
  const isTheKeys = cause instanceof SpecError || files.length === 0;
  if (isTheKeys && cause instanceof TurtleboardError) return cause;
  const { code, message, url, line } = explain(cause, files, Object.keys(library));
  const file = files.find((each) => each.url === url) ?? files[0];
  if (file.path === undefined) return faultAt(line && file.opening + line - (fence.line ?? 0), code, message);
  const [calling] = linesIn(String((cause as Error).stack), files[0].url);
  return faultAt(calling, code, `${file.path}${line ? `:${line}` : ''}: ${message}`);
}

function faultAt(line: number | undefined, code: string, message: string): SpecError {
  return Object.assign(new SpecError(code, message), { line });
}
