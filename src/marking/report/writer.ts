// What every kind of report is given, and gives.
import type { Row } from '../row.ts';

export interface Report {
  kind: Row['kind'];
  title: string;
  description: string;
  /** Of the game that each theme plays, or of each program's `random`. */
  seed?: string;
}

export interface Writer {
  /** Hears of each row in turn. Only now does the row have its drawings. */
  add?(row: Row): void | Promise<void>;
  /** The file. By now a row may have gained a warning. */
  finish(rows: Row[]): string | Uint8Array | Promise<Uint8Array>;
}
