// What goes into a run, and what comes back. All of it is plain data.
import type { ThemeProblem } from '../board/check/check-theme.ts';
import type { Scene } from '../drawing/scene.ts';
import type { Progress, PythonJob } from '../python/job.ts';

/** A file of JavaScript is given its `moves` too, after its turtle. */
export interface Job extends Pick<PythonJob, 'answers' | 'moves' | 'bodies'> {
  /**
   * What to make of the first file's export. A `picture` is of a program, a drawing or a theme, and `theme` takes only a
   * theme. A `preview` is a picture for a page, with as much of a broken theme as can be drawn. `check` judges a theme.
   */
  task: 'picture' | 'theme' | 'preview' | 'check';
  /** The first is the one to run. A page sends all that it imports too; in Node they are asked for one by one. */
  files: readonly RunFile[];
  /** Records the line that draws each thing. */
  trace?: boolean;
  /** A program's speed at its start. */
  speed?: number;
  /** For Python's `random`, or for `t.random` and `Math.random`. */
  seed?: string;
  /** JavaScript that draws nothing gives an empty drawing, as Python does, and no fault. */
  mayBeBlank?: boolean;
  /** Python keeps its own time too, so that it can give the picture of an animation that never ends. */
  seconds?: number;
  /** Python reads its files, the first too, from a folder that it asks about. With `save` it says what it changed. */
  folder?: 'read' | 'save';
  /** The current folder, for code that is not confined. */
  cwd?: string;
}

/** For a picture that must come out the same each time, if nobody has chosen a seed. */
export const USUAL_SEED = '42';

export interface RunFile {
  /** Part of each line in a drawing or a log: see `joinLine`. The first file has 0. */
  number: number;
  /** Its ending tells its language. No two files of a run have the same name. */
  name: string;
  code: string;
  /** For each path that it imports, the number of that file, or why there is none. */
  imports?: { path: string; number?: number; fault?: string }[];
  /** Its address on the disk, for code that is not confined. */
  url?: string;
}

/** What an import leads to: one of the user's files, or why not. With neither, it is for Node to find. */
export interface Found {
  file?: RunFile;
  fault?: string;
}

/** What a run says as it goes. It ends with its outcome, as JSON. */
export type Message = { kind: 'begun' } | ({ kind: 'log' } & Log) | { kind: 'loop'; place: Place } | Question;

/** What a child's line starts with if it is the outcome. Any other is a message. */
export const OUTCOME = '=';

/** Only a run in Node can wait for an answer. Paths in a folder are from its top, with / between their parts. */
export type Question =
  { kind: 'import'; path: string; from: number } | { kind: 'list' | 'size' | 'read'; path: string } | { kind: 'input' };

/** Something that was printed. */
export interface Log {
  text: string;
  stream?: 'stdout' | 'stderr';
  line?: number;
}

/** A file by its name, and a line of it from 1. */
export interface Place {
  file: string;
  line: number;
}

/** What went wrong, in words for a beginner. On a page, `line` holds its file's number too. */
export interface Fault extends Partial<Place> {
  code: string;
  message: string;
  column?: number;
  /** The text of that line. */
  quoted?: string;
  /** The user's own lines that led there, the nearest first. */
  callers?: Place[];
  /** The engine's own words, where advice has replaced them. They are what a search of the web finds. */
  original?: string;
  /** The run wants only an answer to this, and can then be started again. */
  question?: string;
}

/** It has what was drawn before any error. A missing name is ''. */
export interface RunToken {
  name: string;
  drawing?: Scene;
  land?: Scene;
  win?: Scene;
  /** What a game would leave out or change. */
  hints?: string[];
  error?: Fault;
}

/** `place` is a file and line, for a message that does not start with its own. */
export type PlacedProblem = ThemeProblem & { place?: string };

/** What a Python program did to its copy of its folder. A file's content is in Base64, and a folder has none. */
export interface FolderChanges {
  written: { path: string; content?: string }[];
  deleted: string[];
}

/** A previewed theme may lack tokens, and its `error` is its backdrop's or a token's. Python draws until its error. */
export type Outcome = { error?: Fault; changes?: FolderChanges; progress?: Progress } & (
  | { kind: 'program' | 'drawing'; drawing: Scene }
  | { kind: 'theme'; title: string; tokens: RunToken[]; backdrop?: Scene; hints?: string[]; problems?: PlacedProblem[] }
  | { kind: 'failed'; error: Fault }
);

export type RunResult = { logs: Log[] } & Outcome;

export function failure(code: string, message: string, place?: Partial<Place>): Outcome {
  return { kind: 'failed', error: { code, message, ...place } };
}

/** For a run that its host has ended. `loop` is the one that it was last known to be in. */
export function stoppedOutcome(why: { seconds: number } | { megabytes: number }, loop?: Place): Outcome {
  const advice = 'Look for a loop that never ends.';
  return 'seconds' in why
    ? failure('timed-out', `Stopped, as it was still running after ${why.seconds} s. ${advice}`, loop)
    : failure('too-large', `Stopped, as it took more than ${why.megabytes} MB of memory. ${advice}`, loop);
}

export const drawingOf = (outcome: Outcome): Scene | undefined => ('drawing' in outcome ? outcome.drawing : undefined);
