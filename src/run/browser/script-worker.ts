// The worker runs one file and its imports, and is then thrown away.

import type { Token } from '../../board/theme.ts';
import crab from '../../board/themes/reef/crab.ts?raw';
import { reef } from '../../board/themes/reef/index.ts';
import { spellColor } from '../../drawing/color.ts';
import type { Found, Job, RunFile } from '../job.ts';
import { compile } from '../js/compile.ts';
import { captureConsole } from '../js/console.ts';
import { runScript } from '../js/run.ts';
import { Tracer } from '../js/tracer.ts';
import { loadScript } from './load-script.ts';
import { takePort } from './take-port.ts';

const ONLY_FILES = "Here a file can import only from 'turtleboard', and from your other files, as in './shapes.ts'.";

export async function serveScripts(library: object): Promise<void> {
  const { port, send } = await takePort();
  const stopWarmingUp = warmUp();
  port.onmessage = async ({ data: job }: MessageEvent<Job>) => {
    stopWarmingUp();
    captureConsole(send);
    self.addEventListener('error', (event) => event.preventDefault());
    const stray = new Promise<never>((_, reject) => {
      self.onunhandledrejection = (event) => {
        event.preventDefault();
        reject(event.reason);
      };
    });
    const find = (path: string, { imports }: RunFile): Found => {
      const { number, fault } = imports?.find((each) => each.path === path) ?? {};
      return { file: job.files.find((file) => file.number === number), fault };
    };
    send(await runScript(job, { library, load: loadScript, send, find, importOther: async () => ONLY_FILES }, stray));
  };
  send('ready');
}

/**
 * Code is slow the first few times that it runs, so an idle worker practices. The slowest first time is had at once,
 * off any run's clock. The rest is in short steps, which a run can cut in between. Gives a function that stops it.
 */
function warmUp(): () => void {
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
