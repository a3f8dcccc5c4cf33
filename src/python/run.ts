import type { PyodideAPI } from 'pyodide';
import { spellColor } from '../drawing/color.ts';
import { glyphOf } from '../drawing/font.ts';
import { countSegments } from '../drawing/path.ts';
import { TurtleboardError } from '../error.ts';
import {
  PROGRAM_FOLDER,
  type Progress,
  type PythonFault,
  type PythonHost,
  type PythonJob,
  type PythonResult,
} from './job.ts';
import { sizeOfLettering } from './paint.ts';
import type { Recorded } from './recorded.ts';
import { replay } from './replay.ts';

const SOURCES = import.meta.glob<string>('./turtle/*.py', { query: '?raw', import: 'default', eager: true });
const LIBRARY_FOLDER = '/turtleboard';

const SIGINT = 2;
/** In milliseconds. A program that makes no turtle call for so long after its time is up is no animation. */
const SECOND_ALARM = 500;

/** Otherwise a set of words would come out in another order on each run. */
export const PYODIDE_OPTIONS = { env: { PYTHONHASHSEED: '0' } };

/** Gives Python its `turtle`. Nothing of JavaScript's is held yet, so its memory can be copied after this. */
export function preparePython({ FS, runPython }: PyodideAPI): void {
  FS.mkdirTree(`${LIBRARY_FOLDER}/turtle`);
  for (const [path, source] of Object.entries(SOURCES)) FS.writeFile(`${LIBRARY_FOLDER}/${path}`, source);
  runPython(`import sys; sys.path.append('${LIBRARY_FOLDER}'); import turtle._run; sys.path.pop()`);
}

/** Runs one program, in a prepared Python that has run no other. */
export function runPython(pyodide: PyodideAPI, job: PythonJob, host: PythonHost): void {
  let alarm = performance.now() + job.seconds * 1000;
  // Pyodide looks at this now and then. Shared memory would need a second thread, which a sandbox cannot share with.
  const signals = {
    get 0(): number {
      if (performance.now() < alarm) return 0;
      alarm = performance.now() + SECOND_ALARM;
      return SIGINT;
    },
    set 0(_) {},
  };
  const ask = {
    print: host.print.bind(host),
    readLine(): string | undefined {
      const asked = performance.now();
      const line = host.readLine();
      // Once there is no more input, a program that keeps asking uses up its time.
      if (line !== undefined) alarm += performance.now() - asked;
      return line;
    },
    finish: (json: string) => host.finish(resultOf(JSON.parse(json), job)),
    colorNamed,
    sizeOf: sizeOfLettering,
    segmentsIn: (text: string, bold: boolean) =>
      [...text].reduce((sum, letter) => sum + 1 + countSegments(glyphOf(letter, bold)?.outline ?? []), 0),
  };
  pyodide.FS.mkdirTree(PROGRAM_FOLDER);
  const { run } = pyodide.pyimport('turtle._run');
  pyodide.setInterruptBuffer(signals as unknown as Int32Array);
  try {
    run(JSON.stringify(job), ask);
  } finally {
    alarm = Infinity;
  }
}

interface Ending {
  recorded: Recorded | null;
  fault: PythonFault | null;
  progress: Progress;
}

function resultOf({ recorded, fault, progress }: Ending, { name, seed, lineOffsets }: PythonJob): PythonResult {
  const result = { ...(fault && { fault }), progress };
  if (!recorded) return result;
  try {
    return { ...result, drawing: replay(recorded, `Drawn by Python's turtle, with seed ${seed}.`, !!lineOffsets) };
  } catch (error) {
    if (!(error instanceof TurtleboardError)) throw error;
    const code = error.code === 'too-many-segments' ? error.code : 'too-large';
    return { fault: { code, message: error.message, file: name, callers: [] }, ...result };
  }
}

/** #rrggbb for a name that Tk has, or else advice. Roles and the rest of CSS would fail on a student's own Python. */
function colorNamed(name: string): string {
  try {
    const spelled = spellColor(name, 'color');
    if (/^[a-z][a-z\d ]*$/i.test(name) && /^#\w{6}$/.test(spelled)) return spelled;
  } catch (error) {
    const advice = /Did you mean "(?!ink|paper|accent|muted|transparent).*/.exec((error as Error).message);
    if (advice) return advice[0];
  }
  return 'Try a name such as "teal", or "#ff8800".';
}
