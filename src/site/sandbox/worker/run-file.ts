import { drawToken, type RecordedToken, SQUARE, type Theme, type Token } from '../../../board/theme.ts';
import { themeFaults } from '../../../board/theme-faults.ts';
import { sceneOf } from '../../../drawing/parse.ts';
import type { Drawing, Scene } from '../../../drawing/scene.ts';
import { TurtleboardError } from '../../../error.ts';
import type { Program } from '../../../turtle/turtle.ts';
import { kindOfExport } from '../../../user-code/default-export.ts';
import { explain } from '../../../user-code/explain/explain.ts';
import { joinLine } from '../../../user-code/file-line.ts';
import { urlOfFile } from '../../../user-code/stack.ts';
import { Tracer } from '../../../user-code/tracer.ts';
import { MOST_PAGE_SEGMENTS, MOST_TOKEN_SEGMENTS, MOST_TOKENS } from '../limits.ts';
import { tooManySegments } from '../paint-cost.ts';
import type { RunFile } from '../request.ts';
import { failure, type Outcome, type RunError, type RunToken } from '../result.ts';
import { importer, LIBRARY_NAMES } from './imports.ts';
import { runModules } from './modules.ts';

const NO_PICTURE = 'This file has no default export, so it is one for other files to import.';

/** Runs the first file, and records its default export. A token that fails does not stop the others. */
export async function runFile(files: readonly RunFile[], trace: boolean): Promise<Outcome> {
  const tracer = new Tracer(trace);
  const exports = await runModules(files, importer(tracer));
  const hasExports = Object.keys(exports).length > 0 || /^export (type|interface) /m.test(files[0].code);
  if (hasExports && !('default' in exports)) return failure('no-picture', NO_PICTURE);
  const exported = exports.default;
  const kind = kindOfExport(exported);
  if (kind !== 'theme') {
    const drawing = kind === 'program' ? tracer.record(exported as Program, { background: 'paper' }) : exported;
    return { kind, drawing: atMost(MOST_PAGE_SEGMENTS, drawing as Drawing) };
  }
  const theme = exported as Theme;
  const tokens: Theme['tokens'] = Array.isArray(theme.tokens) ? theme.tokens : [];
  if (tokens.length > MOST_TOKENS) {
    throw new TurtleboardError('bad-theme', `A theme has four tokens, but this one has ${tokens.length}.`);
  }
  const recorded = Array.from(tokens, (token, index): RunToken => {
    const name = textOf(token?.name);
    try {
      return {
        name,
        drawing: atMost(
          MOST_TOKEN_SEGMENTS,
          recordToken(token, name, tracer, () => faultOf(theme, index)),
        ),
      };
    } catch (thrown) {
      return { name, error: faultIn(files, thrown) };
    }
  });
  return { kind, title: textOf(theme.title), tokens: recorded };
}

export function faultIn(files: readonly RunFile[], thrown: unknown): RunError {
  const sources = files.map(({ number, code }) => ({ number, url: urlOfFile(number), text: code }));
  const { url, line, ...fault } = explain(thrown, sources, LIBRARY_NAMES);
  return { ...fault, line: line && joinLine(sources.find((source) => source.url === url)?.number ?? 0, line) };
}

/** A token with no name is drawn all the same, so that it can be seen while it is being written. */
function recordToken(token: Token | RecordedToken, name: string, tracer: Tracer, fault: () => Error): Drawing {
  const { draw, drawing } = (token ?? {}) as Partial<Token & RecordedToken>;
  const square = { width: SQUARE, height: SQUARE, title: name };
  if (typeof draw === 'function') return tracer.record((t) => draw.call(token, t), square);
  if (drawing && !draw) return drawToken({ name: name.trim() || 'Token', drawing });
  throw fault();
}

function faultOf(theme: Theme, index: number): Error {
  const fault = themeFaults(theme).find((fault) => fault.index === index);
  return new TurtleboardError('bad-theme', fault?.message ?? `Token ${index + 1} has no draw function.`);
}

/** The page counts for itself. This only saves sending it what it would refuse. */
function atMost(segments: number, drawing: Drawing): Scene {
  const scene = sceneOf(drawing, 'draw');
  if (scene.segments > segments) throw tooManySegments(segments);
  return scene;
}

function textOf(value: unknown): string {
  return typeof value === 'string' ? value : '';
}
