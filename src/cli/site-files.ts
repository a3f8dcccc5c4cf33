import { existsSync, readFileSync } from 'node:fs';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import type { Readable } from 'node:stream';
import { TurtleboardError } from '../error.ts';
import { findPyodide } from '../run/node/pyodide.ts';
import { PYODIDE_FILES } from '../run/python/pyodide-files.ts';

/** A browser keeps what a user saves by port, so `npm start` and `serve` share this one and never pick another. */
export const PORT = 4724;

/** How the license that goes with them begins. */
export const PYODIDE_NOTICE = 'These files are Pyodide';

/** The folder of the built site, inside the package. */
export function siteFolder(): string {
  const folder = join(dirname(createRequire(import.meta.url).resolve('turtleboard/package.json')), 'dist', 'site');
  if (existsSync(join(folder, 'index.html'))) return folder;
  throw new TurtleboardError('no-site', 'The site has not been built. Run npm run build first.');
}

/** A server's handler for `/pyodide/`, which answers from the installed package. All else goes on to `next`. */
export async function servePyodide() {
  const folder = findPyodide();
  const serve = folder && (await serveFolder(folder));
  return (request: IncomingMessage, response: ServerResponse, next: () => void): void => {
    const name = PYODIDE_FILES.find((each) => request.url === `/pyodide/${each}`);
    if (serve && name) serve(Object.assign(request, { url: `/${name}` }), response);
    else next();
  };
}

/** What the installed Pyodide adds to a copy of the site, by its path there. It is empty if there is none. */
export function pyodideFiles(): Map<string, Buffer> {
  const folder = findPyodide();
  if (!folder) return new Map();
  // The package has no license file to copy.
  const { version } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const notice = `${PYODIDE_NOTICE} ${version}, unchanged.
It is under the Mozilla Public License 2.0: https://mozilla.org/MPL/2.0/
Its source is at https://github.com/pyodide/pyodide
It holds CPython, under the Python Software Foundation License: https://docs.python.org/3/license.html
`;
  const files = new Map(PYODIDE_FILES.map((name) => [`pyodide/${name}`, readFileSync(join(folder, name))]));
  return files.set('pyodide/LICENSE', Buffer.from(notice));
}

type Handler = (request: IncomingMessage, response: ServerResponse) => void;

/** A server's handler for a folder's files. sirv lists them once, so no address can lead outside the folder. */
export async function serveFolder(folder: string): Promise<Handler> {
  const { default: sirv } = await import('sirv');
  const serve = sirv(folder, { etag: true, maxAge: 0 });
  return (request, response) => {
    // sirv throws at a range that runs backwards. A server may always answer with the whole file.
    delete request.headers.range;
    // It also neither closes a file whose download is cancelled, nor hears of one that has gone.
    response.once('pipe', (file: Readable) => {
      file.on('error', () => response.destroy());
      response.once('close', () => file.destroy());
    });
    serve(request, response);
  };
}
