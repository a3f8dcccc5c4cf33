import { FloodGate, harmless } from '../../text/printing.ts';
import type { Print } from './child-process.ts';

/**
 * Shows what a program prints, without its control codes. If it `cutsFloods`, `flush` shows the end of one. `end` also
 * finishes the last line.
 */
export function showPrinting(cutsFloods = true): { print: Print; flush(): void; end(): void } {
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
      show(cutsFloods ? gate.pass(text) : text);
    },
    flush: () => show(gate.release()),
    end() {
      show(gate.release());
      if (isMidLine) show('\n');
    },
  };
}
