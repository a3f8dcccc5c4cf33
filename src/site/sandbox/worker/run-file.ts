import type { Theme } from '../../../board/theme.ts';
import type { Drawing } from '../../../drawing/scene.ts';
import type { Program } from '../../../turtle/turtle.ts';
import { kindOfExport } from '../../../user-code/default-export.ts';
import { explain } from '../../../user-code/explain/explain.ts';
import { joinLine } from '../../../user-code/file-line.ts';
import { urlOfFile } from '../../../user-code/stack.ts';
import { Tracer } from '../../../user-code/tracer.ts';
import { MOST_PAGE_SEGMENTS } from '../limits.ts';
import { atMost } from '../paint-cost.ts';
import type { RunFile } from '../request.ts';
import { failure, type Outcome, type RunError } from '../result.ts';
import { importer, LIBRARY_NAMES } from './imports.ts';
import { runModules } from './modules.ts';
import { runTheme } from './run-theme.ts';

const NO_PICTURE = 'This file has no default export, so it is one for other files to import.';

/** Runs the first file, and records its default export. */
export async function runFile(files: readonly RunFile[], trace: boolean): Promise<Outcome> {
  const tracer = new Tracer(trace);
  const exports = await runModules(files, importer(tracer));
  const hasExports = Object.keys(exports).length > 0 || /^export (type|interface) /m.test(files[0].code);
  if (hasExports && !('default' in exports)) return failure('no-picture', NO_PICTURE);
  const exported = exports.default;
  const kind = kindOfExport(exported);
  if (kind === 'theme') return runTheme(exported as Theme, tracer, (thrown) => faultIn(files, thrown));
  const drawing = kind === 'program' ? tracer.record(exported as Program, { background: 'paper' }) : exported;
  return { kind, drawing: atMost(MOST_PAGE_SEGMENTS, drawing as Drawing) };
}

export function faultIn(files: readonly RunFile[], thrown: unknown): RunError {
  const sources = files.map(({ number, code }) => ({ number, url: urlOfFile(number), text: code }));
  const { url, line, ...fault } = explain(thrown, sources, LIBRARY_NAMES);
  return { ...fault, line: line && joinLine(sources.find((source) => source.url === url)?.number ?? 0, line) };
}
