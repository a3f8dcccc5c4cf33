import { Session } from 'node:inspector';
import type { Place } from './source.ts';

/** `throw 'oops'` leaves no stack, so only a debugger can tell where it was. `stop` gives the latest such place. */
export function watchThrows(isUsers: (url: string) => boolean): { stop(): Place | undefined } {
  const session = new Session();
  const urls = new Map<string, string>();
  let latest: Place | undefined;
  session.connect();
  session.on('Debugger.scriptParsed', ({ params }) => {
    if (isUsers(params.url)) urls.set(params.scriptId, params.url);
  });
  session.on('Debugger.paused', ({ params }) => {
    const at = params.callFrames.find(({ location }) => urls.has(location.scriptId))?.location;
    if (at) latest = { url: urls.get(at.scriptId) as string, line: at.lineNumber + 1 };
    session.post('Debugger.resume');
  });
  session.post('Debugger.enable');
  session.post('Debugger.setPauseOnExceptions', { state: 'all' });
  return {
    stop() {
      session.disconnect();
      return latest;
    },
  };
}
