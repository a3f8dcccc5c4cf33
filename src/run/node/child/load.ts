import { type Context, Script } from 'node:vm';

/** Evaluates a script, in a context if one is given. Gives a syntax error as plain data. */
export function evaluate(code: string, filename: string, context?: Context, onImport?: () => never): unknown {
  let script: Script;
  try {
    script = new Script(code, { filename, importModuleDynamically: onImport });
  } catch (error) {
    const { message, stack = '' } = error as Error;
    return JSON.stringify({ message, line: Number(/:(\d+)\n/.exec(stack)?.[1]) || undefined });
  }
  return context ? script.runInContext(context, { displayErrors: false }) : script.runInThisContext();
}

/** Calls `fail` with what a timer or a forgotten promise throws, and with `stuck()` if nothing is left to happen. */
export function onStrayFaults(fail: (thrown: unknown) => void, stuck: () => unknown): void {
  process.on('uncaughtException', (thrown) => fail(thrown));
  process.on('unhandledRejection', (thrown) => fail(thrown));
  process.on('beforeExit', () => fail(stuck()));
}
