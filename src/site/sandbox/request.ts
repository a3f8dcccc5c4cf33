/** What a worker is asked to do. */
export interface RunRequest {
  files: readonly RunFile[];
  trace?: boolean;
  /** For Python's `random`. */
  seed?: string;
  /** How long the run may take. */
  seconds: number;
}

/** One of the files of a run. The worker is sent these and nothing else, so its code can read no other draft. */
export interface RunFile {
  /** Part of each line that the run reports: see `joinLine`. The first file is the one to draw, and has 0. */
  number: number;
  name: string;
  code: string;
  /** For each path that it imports, the number of that file, or why there is none. */
  imports: { path: string; number?: number; fault?: string }[];
}
