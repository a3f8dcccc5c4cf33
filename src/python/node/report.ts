import type { Scene } from '../../drawing/scene.ts';
import { TurtleboardError } from '../../error.ts';
import { FloodGate, harmless, shortened } from '../../text/printing.ts';
import type { PythonFault, PythonHost, PythonResult } from '../job.ts';

/** A fault as a terminal tells it. `nameOf` gives the name to show for a path from the program's folder. */
export function faultInWords(fault: PythonFault, nameOf = (file: string) => file): string {
  const { file, line, message, quoted } = fault;
  const callers = fault.callers.map((caller) => `called from ${nameOf(caller.file)}:${caller.line}`);
  const details = quoted ? [shortened(`${line} | ${quoted}`), ...callers] : callers;
  const heading = `${nameOf(file)}${line ? `:${line}` : ''}: ${shortened(message, 2000)}`;
  return harmless([heading, details.map((detail) => `  ${detail}`).join('\n')].filter(Boolean).join('\n\n'));
}

/** The drawing of a run that had no fault. */
export function drawingOf({ drawing, fault }: PythonResult, nameOf?: (file: string) => string): Scene {
  if (fault) throw new TurtleboardError(fault.code, faultInWords(fault, nameOf));
  return drawing as Scene;
}

/** Shows what a program prints, safely. `flush` shows the end of a flood, and `end` also finishes the last line. */
export function showPrinting(): { print: PythonHost['print']; flush(): void; end(): void } {
  const gate = new FloodGate();
  let [last, isMidLine] = ['stdout' as 'stdout' | 'stderr', false];
  const show = (text: string) => {
    if (!text) return;
    process[last].write(harmless(text));
    isMidLine = !text.endsWith('\n');
  };
  return {
    print(text, stream) {
      last = stream;
      show(gate.pass(text));
    },
    flush: () => show(gate.release()),
    end() {
      show(gate.release());
      if (isMidLine) show('\n');
    },
  };
}
