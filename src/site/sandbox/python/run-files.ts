import type { PyodideAPI } from 'pyodide';
import { PROGRAM_FOLDER, type PythonHost, type PythonResult } from '../../../python/job.ts';
import { runPython } from '../../../python/run.ts';
import { joinLine } from '../../../user-code/file-line.ts';
import { MOST_PAGE_SEGMENTS } from '../limits.ts';
import type { RunRequest } from '../request.ts';
import { failure, type Outcome } from '../result.ts';
import { logger } from '../worker/console.ts';

/** Runs the first file, with the others beside it. It posts each log, and then the outcome as JSON. */
export function runFiles(pyodide: PyodideAPI, request: RunRequest, post: (message: unknown) => void): void {
  const { files, trace, seed = '', seconds } = request;
  const offsets = Object.fromEntries(files.map(({ name, number }) => [name, joinLine(number, 0)]));
  const log = logger((log) => post({ log }));
  const host: PythonHost = {
    print: (text, _, line) => log(() => ({ text: text.replace(/\n$/, ''), line })),
    readLine: () => undefined,
    finish: (result) => post(JSON.stringify(outcomeOf(result, offsets))),
  };
  try {
    pyodide.FS.mkdirTree(PROGRAM_FOLDER);
    for (const { name, code } of files) pyodide.FS.writeFile(`${PROGRAM_FOLDER}/${name}`, code);
    const [{ name, code: source }] = files;
    const lineOffsets = trace ? offsets : undefined;
    runPython(pyodide, { name, source, seed, seconds, mostSegments: MOST_PAGE_SEGMENTS, lineOffsets }, host);
  } catch (thrown) {
    post(JSON.stringify(failure('bad-program', `Python itself stopped: ${thrown}`)));
  }
}

function outcomeOf({ drawing, fault }: PythonResult, offsets: Record<string, number>): Outcome {
  const error = fault && { ...fault, line: fault.line && offsets[fault.file] + fault.line };
  if (drawing) return { kind: 'program', drawing, error };
  return error ? { kind: 'failed', error } : failure('not-a-drawing', 'The program gave no drawing.');
}
