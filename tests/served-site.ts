import { once } from 'node:events';
import { createServer } from 'node:http';
import sirv from 'sirv';
import { servePyodide } from '../src/cli/site-files.ts';

/** The site is served from a folder, so that an address which assumes the host's root is found out. */
const FOLDER = '/a/folder/';
const serve = sirv(process.env.SITE ?? 'dist/site', { maxAge: 3600 });
const pyodide = await servePyodide();
/** Pages of a test's own, by their paths in that folder. */
export const pages = new Map();
const server = createServer((request, response) => {
  if (!request.url.startsWith(FOLDER)) return response.writeHead(404).end();
  request.url = request.url.slice(FOLDER.length - 1);
  const page = pages.get(request.url.split('?')[0]);
  if (page) return response.writeHead(200, { 'content-type': 'text/html', 'cache-control': 'no-store' }).end(page);
  pyodide(request, response, () => serve(request, response));
});
await once(server.listen(0, '127.0.0.1'), 'listening');
export const site = `http://127.0.0.1:${server.address().port}${FOLDER}`;
