import type { Job } from '../../job.ts';
import { captureConsole } from '../../js/console.ts';
import { runScript } from '../../js/run.ts';
import { type Bridge, installGlobals } from './bridge.ts';
import { Connection, NEVER_SETTLES, scriptHost } from './protocol.ts';

const NEEDS_TRUST =
  "Code that is being checked can use only 'turtleboard' and the files in its folder. If you trust it, add --trust.";

/** Runs one job of JavaScript, inside the empty context. */
export async function runConfinedScript(outer: Bridge, library: object): Promise<void> {
  const bridge = installGlobals(outer);
  const connection = new Connection(bridge.sendLine, bridge.receive);
  const job = connection.receiveJob() as Job;
  captureConsole(connection.send);
  const stray = new Promise<never>((_, reject) => bridge.onStrayFaults(reject, () => new Error(NEVER_SETTLES)));
  const host = {
    ...scriptHost(connection, bridge.evaluate),
    library,
    importOther: async () => NEEDS_TRUST,
    nodeAdvice: NEEDS_TRUST,
  };
  connection.finish(await runScript(job, host, stray));
}
