import type { AddressInfo } from 'node:net';
import type { Command } from 'commander';
import { quote, TurtleboardError } from '../../error.ts';
import { badArgument } from '../../turtle/arguments.ts';
import { PORT, serveFolder, servePyodide, siteFolder } from '../site-files.ts';
import { print } from '../terminal.ts';

const HOST = '127.0.0.1';

export const EXAMPLES = { serve: 'then open the address that it prints' };

export function define(command: Command): void {
  command
    .description('serve the site to this computer')
    .option('--port <number>', 'a browser keeps your drafts and games apart for each port', String(PORT))
    .action(serve);
}

async function serve(flags: { port: string }): Promise<void> {
  const port = Number(flags.port);
  if (!/^\d+$/.test(flags.port) || port > 65_535) {
    throw badArgument(`--port must be a whole number up to 65535, but got ${quote(flags.port)}.`);
  }
  const { createServer } = await import('node:http');
  const site = await serveFolder(siteFolder());
  const pyodide = await servePyodide();
  const server = createServer((request, response) => pyodide(request, response, () => site(request, response)));
  await new Promise((_, reject) => {
    server.on('error', (error) => reject(listenError(error, port)));
    server.listen(port, HOST, () => {
      print(`Turtleboard is at http://${HOST}:${(server.address() as AddressInfo).port}/\nPress Ctrl+C to stop.`);
    });
  });
}

function listenError({ code, message }: NodeJS.ErrnoException, port: number): TurtleboardError {
  const advice =
    'Stop what is using it, or choose another with --port. A browser keeps your drafts and games apart for each port.';
  const cause =
    code === 'EADDRINUSE'
      ? `Port ${port} is taken: is Turtleboard running already? ${advice}`
      : `Cannot serve on port ${port}: ${message}.`;
  return new TurtleboardError('port-unavailable', cause);
}
