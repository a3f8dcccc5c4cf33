import { backdropHints, tokenHints } from '../../board/check/check-theme.ts';
import { recordTheme } from '../../board/record-theme.ts';
import type { Theme } from '../../board/theme.ts';
import { sceneOf } from '../../drawing/parse.ts';
import type { Drawing } from '../../drawing/scene.ts';
import { checkOptions, TurtleboardError } from '../../error.ts';
import type { Progress } from '../../python/job.ts';
import { type Random, seeded } from '../../random.ts';
import { DRAW_OPTIONS, type DrawOptions } from '../../turtle/draw.ts';
import type { Program } from '../../turtle/turtle.ts';
import { faultOf } from '../advice/explain.ts';
import { atMost } from '../answer/paint-cost.ts';
import { type Fault, failure, type Job, type Outcome } from '../job.ts';
import { MOST_PAGE_LEGS, MOST_PAGE_SEGMENTS } from '../limits.ts';
import { checkExport } from './check-export.ts';
import { kindOfExport } from './default-export.ts';
import { Linker, type ScriptHost } from './link.ts';
import { previewTheme } from './preview-theme.ts';
import { Tracer } from './tracer.ts';

const NO_PICTURE = 'This file has no default export, so it is one for other files to import.';
const DRAWS_NOTHING =
  'This code draws nothing, and has no default export. Write t.forward(100) and the like, or give a program or a theme after export default.';
const NO_SOLUTION = 'A solution draws the moves that it is given: export default (t, moves) => { … }.';

/** Enough to get past the library's own calls to the user's. */
const STACK_DEPTH = 100;

/** One process may run many jobs, and only some have a seed. */
const unseeded = Math.random;

/**
 * Runs a job of JavaScript, and gives its outcome as JSON. `stray` rejects with anything that a timer or a forgotten
 * promise throws meanwhile.
 */
export async function runScript(job: Job, host: ScriptHost, stray: Promise<never>): Promise<string> {
  const { stringify } = JSON;
  const wait: (then: (value?: unknown) => void) => void = globalThis.setImmediate ?? setTimeout;
  Error.stackTraceLimit = STACK_DEPTH;
  const isPreview = job.task === 'preview';
  const random = job.seed === undefined ? undefined : seeded('turtle', job.seed);
  Math.random = job.seed === undefined ? unseeded : seeded('Math', job.seed);
  const tracerWith = (random?: Random) => new Tracer(job.trace ?? false, isPreview ? MOST_PAGE_LEGS : Infinity, random);
  const tracer = tracerWith(random);
  function draw(program: Program, options: DrawOptions = {}): Drawing {
    checkOptions('draw', options, DRAW_OPTIONS);
    return tracer.record(program, options);
  }
  const library = isPreview ? { ...host.library, draw } : host.library;
  const linker = new Linker(host, library);
  const explain = (thrown: unknown): Fault => faultOf(thrown, linker.sources, Object.keys(library), host.nodeAdvice);

  const progress: Progress = {};
  const withProgress = () => Object.keys(progress).length > 0 && { progress };

  async function run(): Promise<Outcome> {
    const mayBeBare = !job.moves && (isPreview || job.task === 'picture');
    const main = linker.moduleOf(job.files[0], mayBeBare ? ['t', ...Object.keys(library)] : []);
    const runMain = await linker.link(main);
    const sheet = { background: 'paper', ...(job.speed && { speed: job.speed }) };
    if (mayBeBare && !main.hasExports) {
      const drawing = await tracer.recordAwaiting((t) => runMain({ ...library, t }), sheet);
      return drawing.segments > 0 || job.mayBeBlank
        ? pictureOf('program', drawing)
        : failure('bad-export', DRAWS_NOTHING);
    }
    await runMain();
    const exported = main.exports.default;
    if (job.task === 'check') return checkExport(exported, linker.sources, explain);
    if (typeof exported === 'function' && exported.length > 1) progress.takesMoves = true;
    if (job.moves) {
      if (typeof exported !== 'function') return failure('bad-export', NO_SOLUTION);
      progress.hasPlayed = true;
      return pictureOf(
        'program',
        tracer.record((t) => exported(t, job.moves), sheet),
      );
    }
    if (!('default' in main.exports)) {
      if (job.mayBeBlank)
        return pictureOf(
          'program',
          tracer.record(() => {}, sheet),
        );
      if (isPreview) return failure('no-picture', NO_PICTURE);
    }
    const kind = kindOfExport(exported);
    // A token looks the same in every game, so its t.random is not the job's.
    if (kind === 'theme')
      return isPreview ? previewTheme(exported as Theme, tracerWith(), explain) : wholeTheme(exported as Theme);
    if (job.task === 'theme') {
      const message = `--theme needs a file that exports a theme, { title, tokens }, but this one exports a ${kind}.`;
      throw new TurtleboardError('bad-theme', message);
    }
    return pictureOf(kind, kind === 'program' ? tracer.record(exported as Program, sheet) : (exported as Drawing));
  }

  function pictureOf(kind: 'program' | 'drawing', drawing: Drawing): Outcome {
    return { kind, drawing: isPreview ? atMost(MOST_PAGE_SEGMENTS, drawing) : sceneOf(drawing, 'draw') };
  }

  host.send({ kind: 'begun' });
  try {
    // A forgotten promise is reported only once the present turn is over, and by a browser a turn later.
    const afterTurn = () => new Promise((resolve) => wait(() => wait(resolve)));
    return stringify({ ...(await Promise.race([run().finally(afterTurn), stray])), ...withProgress() });
  } catch (thrown) {
    return stringify({ kind: 'failed', error: explain(thrown), ...withProgress() });
  }
}

function wholeTheme(given: Theme): Outcome {
  const theme = recordTheme(given);
  const hints = theme.tokens.flatMap((token, i) => tokenHints(token, given.tokens[i]));
  const messages = [...hints, ...backdropHints(theme.backdrop, given)].map(({ message }) => message);
  return { kind: 'theme', ...theme, hints: messages } as Outcome;
}
