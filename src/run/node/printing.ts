import { OutputLimiter, stripControlCodes } from '../../text/printing.ts';
import type { Print } from './child-process.ts';

/**
 * Shows what a program prints, without its control codes. If it `cutsFloods`, `flush` shows the end of one. `end` also
 * finishes the last line.
 */
export function showPrinting(cutsFloods = true): { print: Print; flush(): void; end(): void } {
  const limiter = new OutputLimiter();
  let [last, isMidLine] = ['stdout' as 'stdout' | 'stderr', false];
  const show = (text: string) => {
    if (!text) return;
    process[last].write(stripControlCodes(text));
    isMidLine = !text.endsWith('\n');
  };
  return {
    print(text, stream) {
      last = stream;
      show(cutsFloods ? limiter.pass(text) : text);
    },
    flush: () => show(limiter.release()),
    end() {
      show(limiter.release());
      if (isMidLine) show('\n');
    },
  };
}
