import { type Scene, warningsOf } from '../../drawing/scene.ts';
import { TurtleboardError } from '../../error.ts';
import { faultInWords } from '../../run/answer/fault-in-words.ts';
import { counted } from '../../text/plural.ts';
import { splitLines, stripControlCodes, truncate } from '../../text/printing.ts';
import { findPython, runFile } from './run-file.ts';

/** All that is known of one student's program. */
export interface Marked {
  file: string;
  ok: boolean;
  error: { code: string; message: string } | null;
  warnings: string[];
  /** Its last lines. */
  printed: string[];
  drawing?: Scene;
}

const [LAST_LINES, LAST_CHARACTERS] = [12, 20_000];

export async function markProgram(file: string, settings: { seed: string; seconds: number }): Promise<Marked> {
  let text = '';
  const print = (more: string) => {
    text += more;
    if (text.length > 2 * LAST_CHARACTERS) text = text.slice(-LAST_CHARACTERS);
  };
  try {
    const outcome = await runFile(findPython(file), { ...settings, print });
    const [fault, drawing] = [outcome.error, 'drawing' in outcome ? outcome.drawing : undefined];
    return {
      file,
      ok: !fault,
      error: fault ? { code: fault.code, message: faultInWords(fault) } : null,
      warnings: drawing ? warningsOf(drawing).map(({ message }) => message) : [],
      printed: splitLines(stripControlCodes(text).trimEnd())
        .slice(-LAST_LINES)
        .map((line) => truncate(line)),
      drawing,
    };
  } catch (error) {
    if (!(error instanceof TurtleboardError)) throw error;
    return { file, ok: false, error: { code: error.code, message: error.message }, warnings: [], printed: [] };
  }
}

/** Such as "ok, 1 warning" or "error". */
export function verdictOf({ ok, warnings }: Marked): string {
  return (ok ? 'ok' : 'error') + (warnings.length > 0 ? `, ${counted(warnings.length, 'warning')}` : '');
}
