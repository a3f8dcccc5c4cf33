import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Readable } from 'node:stream';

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
