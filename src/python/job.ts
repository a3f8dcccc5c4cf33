import type { Scene } from '../drawing/scene.ts';

/** Where Python finds the program, and the files beside it. */
export const PROGRAM_FOLDER = '/program';

/** One run of a Python program. */
export interface PythonJob {
  /** The file's name, without a folder. */
  name: string;
  /** Without it, Python reads the file's bytes by its own rules. */
  source?: string;
  /** A number's digits seed `random` as that number does. */
  seed: string;
  /** How long it may run, not counting any wait for input. */
  seconds: number;
  /** The drawing is kept within this many segments. */
  mostSegments: number;
  /** Asks for a trace. For each file's name, what is added to its line numbers in the drawing and in `print`. */
  lineOffsets?: Record<string, number>;
  /** For a page, which cannot be waited for: `input()` takes these, and the run ends at a question that has none. */
  answers?: readonly Answer[];
  /** For a solution of Not Connect Four: its `play_game` is given these in place of its own. */
  moves?: readonly (readonly [column: string, token: number])[];
  /**
   * For a picture that is to be judged. `none` asks for only the still picture with no turtle in it, and `sprites` keeps
   * those that never drew. With `walking` it plays as usual, and its turtles go at the end.
   */
  bodies?: 'none' | 'sprites' | 'walking';
}

/** With a `prompt`, it serves only a question that is asked in those words. */
export interface Answer {
  text: string;
  prompt?: string;
}

/** Why a program stopped. `file` is a path from the program's folder, and lines and columns are counted from 1. */
export interface PythonFault {
  code: 'bad-program' | 'bad-import' | 'timed-out' | 'no-input' | 'too-large' | 'too-many-segments';
  /** Python's own words, such as `NameError: name 'x' is not defined`, and then any advice. */
  message: string;
  file: string;
  line?: number;
  column?: number;
  /** The text of that line. */
  quoted?: string;
  /** The user's own lines that led there, the nearest first. */
  callers: { file: string; line: number }[];
  /** The prompt of a question that the job had no answer for. */
  question?: string;
}

export interface PythonResult {
  /** After a fault, what was drawn until then, if anything was. It carries the warnings. */
  drawing?: Scene;
  fault?: PythonFault;
  progress: Progress;
}

/** How far a run came. */
export interface Progress {
  /** How many of the job's answers it took. */
  answered?: number;
  /** For JavaScript: whether its program has a parameter for moves. */
  takesMoves?: boolean;
  /** Whether it was given the job's moves. */
  hasPlayed?: boolean;
  /** It was stopped while it was still drawing. */
  isCutShort?: boolean;
  /** Something that needs a window, and so may be missing from the picture. */
  omission?: string;
}

/** What a run needs from whoever started it. */
export interface PythonHost {
  /** Whole lines, or a prompt that is about to be answered. `line` is given in a traced run. */
  print(text: string, stream: 'stdout' | 'stderr', line?: number): void;
  /** The next line of input without its ending, or nothing if there is no more. It may block. */
  readLine(): string | undefined;
  /** Called once. A program that was stopped at a limit may still be running, so end its thread. */
  finish(result: PythonResult): void;
}
