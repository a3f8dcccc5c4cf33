import { PassThrough } from 'node:stream';
import { text } from 'node:stream/consumers';
import { perform } from '../../src/cli/commands/program.ts';
import { printTo } from '../../src/cli/terminal.ts';
import { argsOf, folderWith as temporaryFolder } from '../cli/folder.ts';

export { expectRefusal } from '../cli/folder.ts';

/**
 * A temporary folder that holds `files`, in which the command runs from its source, in this process.
 * A user's code and standard input need a process of their own: test those in tests/cli.
 */
export function folderWith(files = {}) {
  const folder = temporaryFolder(files);
  return { ...folder, run: (args) => runIn(folder.path, argsOf(args)) };
}

export async function runIn(path, args) {
  const home = process.cwd();
  const streams = [new PassThrough(), new PassThrough()];
  const printed = Promise.all(streams.map((stream) => text(stream)));
  printTo(...streams);
  process.chdir(path);
  try {
    const status = (await perform(['node', 'turtleboard', ...args])) ?? process.exitCode ?? 0;
    for (const stream of streams) stream.end();
    const [stdout, stderr] = await printed;
    return { status, stdout, stderr };
  } finally {
    process.chdir(home);
    process.exitCode = undefined;
  }
}
