import { Session } from 'node:inspector';
import { fileURLToPath } from 'node:url';
import { isUsers, shortName } from '../user-file/source.ts';

/** In milliseconds. Code that is waiting for something is on no line. */
const WAIT_FOR_LINE = 1000;

/** The user's file and line that the main thread is at, asked from another thread. The main thread then runs on. */
export function runningLine(): Promise<string | undefined> {
  const session = new Session();
  session.connectToMainThread();
  return new Promise<string | undefined>((resolve) => {
    setTimeout(resolve, WAIT_FOR_LINE);
    const urls = new Map<string, string>();
    session.on('Debugger.scriptParsed', ({ params }) => {
      if (isUsers(params.url)) urls.set(params.scriptId, params.url);
    });
    session.on('Debugger.paused', ({ params }) => {
      const at = params.callFrames.find(({ location }) => urls.has(location.scriptId))?.location;
      resolve(at && `${shortName(fileURLToPath(urls.get(at.scriptId) as string))}:${at.lineNumber + 1}`);
    });
    session.post('Debugger.enable');
    session.post('Debugger.pause');
  }).finally(() => session.disconnect());
}
