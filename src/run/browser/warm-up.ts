import type { Token } from '../../board/theme.ts';
import crab from '../../board/themes/reef/crab.ts?raw';
import { reef } from '../../board/themes/reef/index.ts';
import { spellColor } from '../../drawing/color.ts';
import { compile } from '../js/compile.ts';
import { Tracer } from '../js/tracer.ts';
import { loadScript } from './load-script.ts';

/**
 * Code is slow the first few times that it runs, so an idle worker practices. The slowest first time is had at once,
 * off any run's clock. The rest is in short steps, which a run can cut in between. Gives a function that stops it.
 */
export function warmUp(): () => void {
  const steps = reef.tokens.flatMap((token) => [
    () => compile({ name: 'crab.ts', url: 'practice.js', text: crab }, loadScript),
    () => JSON.stringify(new Tracer(true).record((t) => (token as Token).draw(t), {})),
    () => JSON.stringify(new Tracer(true).recordMotion((t) => (token as Token).win?.(t), {})),
  ]);
  spellColor('teal', 'color');
  for (const step of steps.splice(0, 2)) step();
  const next = (): void => {
    steps.shift()?.();
    if (steps.length > 0) timer = setTimeout(next);
  };
  let timer = setTimeout(next);
  return () => clearTimeout(timer);
}
