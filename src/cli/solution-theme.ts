import { join, parse } from 'node:path';
import type { Theme } from '../board/theme.ts';
import { pathsImported } from '../marking/parts.ts';
import { faultInWords } from '../run/answer/fault-in-words.ts';
import { solutionTheme } from '../run/answer/solution-theme.ts';
import { isPython } from '../run/files/names.ts';
import { SECONDS } from '../run/limits.ts';
import { NO_INPUT, runPythonProgram } from '../run/node/run-python.ts';
import { runScriptFile, type ScriptOptions } from '../run/node/run-script.ts';
import { programAt, shortName } from '../run/node/user-files.ts';
import { exitOnSignal } from './terminal.ts';

/** For --theme with a solution of Not Connect Four. What it prints is of games that nobody sees, so it is dropped. */
export function themeOfSolution(
  file: string,
  settings: Pick<ScriptOptions, 'seconds' | 'signal' | 'onNeed'>,
): Promise<Theme> {
  const title = parse(file).name;
  if (!isPython(file)) {
    return solutionTheme(
      title,
      (job) => exitOnSignal(runScriptFile(file, { ...job, ...settings, task: 'picture' })),
      faultInWords,
    );
  }
  const { seconds = SECONDS.python, signal, onNeed } = settings;
  const program = programAt(file);
  for (const imported of pathsImported(program)) onNeed?.(join(program.folder, imported));
  return solutionTheme(
    title,
    (job) => exitOnSignal(runPythonProgram(program, { ...job, seconds, signal, input: NO_INPUT })),
    (fault) => faultInWords(fault, (name) => shortName(join(program.folder, name))),
  );
}
