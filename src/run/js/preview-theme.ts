import { backdropHints, tokenHints } from '../../board/check/check-theme.ts';
import { actOf, drawAct, drawBackdrop, drawToken } from '../../board/record-theme.ts';
import { ACTS, BOARD, type RecordedToken, SQUARE, type Theme, type Token } from '../../board/theme.ts';
import { isOptionalProgram, themeFaults } from '../../board/theme-faults.ts';
import { markChecked, sceneOf } from '../../drawing/parse.ts';
import type { Drawing } from '../../drawing/scene.ts';
import { TurtleboardError } from '../../error.ts';
import type { Program } from '../../turtle/turtle.ts';
import { atMost } from '../answer/paint-cost.ts';
import type { Fault, Outcome, RunToken } from '../job.ts';
import { MOST_PAGE_SEGMENTS, MOST_TOKEN_SEGMENTS, MOST_TOKENS } from '../limits.ts';
import type { Tracer } from './tracer.ts';

/** Records each of a theme's programs. One that fails does not stop the others. */
export function previewTheme(theme: Theme, tracer: Tracer, explain: (thrown: unknown) => Fault): Outcome {
  const { tokens: given } = theme;
  if (!Array.isArray(given)) throw faultOf(theme, ({ message }) => message.includes('list of tokens'));
  if (given.length > MOST_TOKENS) {
    throw new TurtleboardError('bad-theme', `A theme has four tokens, but this one has ${given.length}.`);
  }
  const tokens = Array.from(given, (token, index) => {
    const run: RunToken = { name: textOf(token?.name) };
    try {
      runToken(run, token, tracer, () => faultOf(theme, (fault) => fault.index === index));
    } catch (thrown) {
      run.error = explain(thrown);
    }
    return run;
  });
  const outcome = { kind: 'theme', title: textOf(theme.title), tokens } as const;
  try {
    return { ...outcome, ...runBackdrop(theme, tracer) };
  } catch (thrown) {
    return { ...outcome, error: explain(thrown) };
  }
}

/** Fills in `run` as far as it gets. A token with no name is drawn all the same, to be seen while it is being written. */
function runToken(run: RunToken, token: Token | RecordedToken, tracer: Tracer, fault: () => Error): void {
  const { draw, drawing } = (token ?? {}) as Partial<Token & RecordedToken>;
  const name = run.name.trim() || 'Token';
  const square = { width: SQUARE, height: SQUARE, title: run.name };
  if (draw ? typeof draw !== 'function' : !drawing) throw fault();
  const still = draw
    ? traced((t) => draw.call(token, t), square, tracer)
    : { drawing: drawToken({ name, drawing: drawing as Drawing }) };
  run.drawing = atMost(MOST_TOKEN_SEGMENTS, still.drawing);
  for (const act of ACTS) {
    const program = actOf(token, act);
    if (!isOptionalProgram(program)) throw fault();
    const recorded =
      typeof program === 'function' ? tracer.recordMotion((t) => program.call(token, t), square) : drawAct(token, act);
    run[act] = recorded && atMost(MOST_TOKEN_SEGMENTS, recorded);
  }
  run.hints = tokenHints({ ...run, name, drawing: atOwnPace(still) }, token).map(({ message }) => message);
}

function runBackdrop(theme: Theme, tracer: Tracer) {
  const { backdrop: program } = theme;
  if (!isOptionalProgram(program)) throw faultOf(theme, ({ message }) => message.includes('backdrop'));
  const recorded = typeof program === 'function' ? undefined : drawBackdrop(theme);
  const run =
    typeof program === 'function'
      ? traced((t) => program.call(theme, t), BOARD, tracer)
      : recorded && { drawing: recorded };
  const hints = backdropHints(run && atOwnPace(run), theme).map(({ message }) => message);
  return { backdrop: run && atMost(MOST_PAGE_SEGMENTS, run.drawing), hints };
}

interface Traced {
  drawing: Drawing;
  isPaced?: boolean;
}

function traced(program: Program, sheet: { width: number; height: number }, tracer: Tracer): Traced {
  let isPaced = false;
  const drawing = tracer.record(program, sheet, () => {
    isPaced = true;
  });
  return { drawing, isPaced };
}

/** A traced drawing always takes time. This one does only if its program asked for some. */
function atOwnPace({ drawing, isPaced }: Traced): Drawing {
  return isPaced ? drawing : markChecked({ ...sceneOf(drawing, 'draw'), duration: 0 });
}

function faultOf(theme: Theme, isIt: (fault: { index?: number; message: string }) => boolean): Error {
  return new TurtleboardError(
    'bad-theme',
    themeFaults(theme).find(isIt)?.message ?? 'This token has no draw function.',
  );
}

function textOf(value: unknown): string {
  return typeof value === 'string' ? value : '';
}
