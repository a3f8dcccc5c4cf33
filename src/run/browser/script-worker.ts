// The worker runs one file and its imports, and is then thrown away.
import type { Found, Job, RunFile } from '../job.ts';
import { captureConsole } from '../js/console.ts';
import { runScript } from '../js/run.ts';
import { loadScript } from './load-script.ts';
import { takePort } from './take-port.ts';
import { warmUp } from './warm-up.ts';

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
