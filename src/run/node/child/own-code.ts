// The child that runs a user's own JavaScript as Node would, with its modules and packages. It takes job after job.
import { syncBuiltinESMExports } from 'node:module';
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { TurtleboardError } from '../../../error.ts';
import type { RunFile } from '../../job.ts';
import { runScript } from '../../js/run.ts';
import { evaluate, exit, onStrayFaults, receive, sendLine } from './process.ts';
import { Connection, NEVER_SETTLES, scriptHost } from './protocol.ts';

/** In milliseconds. After the last job, a file that is still being written has this long. */
const LAST_WRITES = 200;

/** `resolveOwn` finds an entry of this very copy of the library. */
export async function serveOwnCode(library: object, resolveOwn: (path: string) => string): Promise<void> {
  const connection = new Connection(sendLine, receive);
  let fail: (thrown: unknown) => void = () => {};
  onStrayFaults(
    (thrown) => fail(thrown),
    () => new Error(NEVER_SETTLES),
  );
  forbidExit();
  for (const stream of ['stdout', 'stderr'] as const) {
    // On the same line as the outcome, all that was printed is sure to come before it.
    process[stream].write = (chunk: string | Uint8Array, ...rest: unknown[]) => {
      connection.send({ kind: 'log', stream, text: typeof chunk === 'string' ? chunk : Buffer.from(chunk).toString() });
      const done = rest.at(-1);
      if (typeof done === 'function') process.nextTick(done);
      return true;
    };
  }

  const resolve = (path: string, { url }: RunFile): string =>
    /^turtleboard(\/|$)/.test(path) ? resolveOwn(path) : import.meta.resolve(path, url);
  const host = {
    ...scriptHost(connection, evaluate),
    library,
    async importOther(path: string, from: RunFile): Promise<object | string> {
      let address: string;
      try {
        address = resolve(path, from);
      } catch (error) {
        if (!/NOT_FOUND|NOT_EXPORTED/.test(String((error as NodeJS.ErrnoException).code))) throw error;
        return 'Check its name, and that it is installed.';
      }
      return import(/* @vite-ignore */ address, address.endsWith('.json') ? { with: { type: 'json' } } : undefined);
    },
    metaOf(file: RunFile): object {
      const filename = fileURLToPath(file.url as string);
      return { url: file.url, filename, dirname: dirname(filename), resolve: (path: string) => resolve(path, file) };
    },
  };
  for (let job = connection.receiveJob(); job; job = connection.receiveJob()) {
    if (job.cwd) process.chdir(job.cwd);
    const stray = new Promise<never>((_, reject) => {
      fail = reject;
    });
    connection.finish(await runScript(job, host, stray));
  }
  setTimeout(exit, LAST_WRITES).unref();
}

function forbidExit(): void {
  process.exit = () => {
    throw new TurtleboardError(
      'bad-program',
      'process.exit() ends the program before its picture is made. Take it out.',
    );
  };
  // For import { exit } from 'node:process'.
  syncBuiltinESMExports();
}
