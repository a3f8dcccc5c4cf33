import type { PyodideAPI } from 'pyodide';
import { MOST_SEGMENTS } from '../../drawing/scene.ts';
import { PROGRAM_FOLDER, type PythonHost, type PythonResult } from '../../python/job.ts';
import { runPython } from '../../python/run.ts';
import { declaringUTF8 } from '../files/python-source.ts';
import { joinLine } from '../files/source.ts';
import { failure, type Job, type Outcome } from '../job.ts';
import { MOST_FILE_MEGABYTES, MOST_MEGABYTES, MOST_PAGE_SEGMENTS, SECONDS } from '../limits.ts';
import { type Folder, limitFiles, mountCopy } from './folder.ts';

interface Surroundings extends Pick<PythonHost, 'print' | 'readLine'> {
  folder?: Folder;
  /** Is given the outcome as JSON, once. A program that was stopped at a limit may still be running, so end it. */
  finish(outcome: string): void;
}

/** What Python begins with as it crashes, and dumps its stack. */
const DUMP = 'Stack (most recent call first):';

const FULL = {
  memory: `MemoryError: Stopped, as it took more than ${MOST_MEGABYTES} MB of memory.`,
  files: `A program's files are held in memory here, and can take at most ${MOST_FILE_MEGABYTES} MB.`,
};
const TOO_DEEP = 'RecursionError: A function calls itself too deeply for Python here. Give it a case where it stops.';

/** Runs the first file, with the others beside it, in a prepared Python that has run no other. */
export function runPythonJob(pyodide: PyodideAPI, job: Job, { folder, finish, readLine, print }: Surroundings): void {
  const { task, files, trace, answers, moves, bodies, seed = '', seconds = SECONDS.python } = job;
  const [{ name, code }] = files;
  let [isMemoryFull, isCrashing] = [false, false];
  limitMemory(() => (isMemoryFull = true));
  /** For what goes around `sys.stdout`, as `os.write` does. */
  const raw = (stream: 'stdout' | 'stderr') => ({
    batched(line: string): void {
      isCrashing ||= line === DUMP;
      if (!isCrashing && !isMemoryFull) print(`${line}\n`, stream);
    },
  });
  pyodide.setStdout(raw('stdout'));
  pyodide.setStderr(raw('stderr'));
  try {
    pyodide.FS.mkdirTree(PROGRAM_FOLDER);
    const spend = limitFiles(pyodide.FS);
    const changes = folder && mountCopy(pyodide.FS, PROGRAM_FOLDER, folder, spend);
    for (const file of folder ? [] : files)
      pyodide.FS.writeFile(`${PROGRAM_FOLDER}/${file.name}`, declaringUTF8(file.code));
    const mostSegments = task === 'preview' ? MOST_PAGE_SEGMENTS : MOST_SEGMENTS;
    const lineOffsets = trace
      ? Object.fromEntries(files.map((file) => [file.name, joinLine(file.number, 0)]))
      : undefined;
    const onResult = (result: PythonResult) =>
      finish(
        JSON.stringify({
          ...outcomeOf(result),
          progress: result.progress,
          changes: job.folder === 'save' ? changes?.() : undefined,
        }),
      );
    runPython(
      pyodide,
      { name, source: folder ? undefined : code, seed, seconds, mostSegments, lineOffsets, answers, moves, bodies },
      { print, readLine, finish: onResult },
    );
  } catch (thrown) {
    // Python may have had no room left even to tell of its error.
    const isTooDeep = /call stack|recursion/i.test(String(thrown));
    const message = isMemoryFull ? FULL.memory : isTooDeep ? TOO_DEEP : `Python itself stopped: ${thrown}`;
    finish(JSON.stringify(failure(isMemoryFull ? 'too-large' : 'bad-program', message)));
  }
}

function outcomeOf({ drawing, fault }: PythonResult): Outcome {
  let error = fault;
  if (fault?.message.startsWith('MemoryError')) error = { ...fault, message: FULL.memory };
  if (fault?.message.includes('No space left on device'))
    error = { ...fault, code: 'too-large', message: `${fault.message}\n${FULL.files}` };
  if (drawing) return { kind: 'program', drawing, error };
  return error ? { kind: 'failed', error } : failure('not-a-drawing', 'The program gave no drawing.');
}

/** Refused more, Python raises a MemoryError at its line. */
function limitMemory(onRefusal: () => void): void {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * 2 ** 16 <= MOST_MEGABYTES * 2 ** 20) return grow.call(this, pages);
    onRefusal();
    throw new RangeError('Out of memory');
  };
}
