import { spawnSync } from 'node:child_process';
import { inspect } from 'node:util';
import { TurtleboardError } from '../../error.ts';
import { shortened } from '../../text/printing.ts';
import { type SyntaxFault, syntaxFaultOn } from '../../user-code/syntax-fault.ts';
import { type Source, shortName } from './source.ts';

/** As for Python. */
const MOST_CALLERS = 5;

/** Whatever a user's code threw, as a terminal tells it. `sources` starts with the file that they named. */
export async function reportFault(thrown: unknown, sources: Source[], opening = ''): Promise<TurtleboardError> {
  if (sources.length === 0) return new TurtleboardError('bad-program', (thrown as Error).message, { cause: thrown });
  const [{ callersOf, explain }, library] = await Promise.all([
    import('../../user-code/explain/explain.ts'),
    import('../../entries/index.ts'),
  ]);
  const { code, message, url, line } = explain(
    syntaxFaultBehind(thrown, sources) ?? thrown,
    sources,
    Object.keys(library),
  );
  const sourceAt = (address: string): Source => sources.find((source) => source.url === address) ?? sources[0];
  const { path, text } = sourceAt(url);
  const callers = callersOf(thrown, sources, { url, line })
    .slice(0, MOST_CALLERS)
    .map((caller) => `called from ${shortName(sourceAt(caller.url).path)}:${caller.line}`);
  const quoted = line && text.split('\n')[line - 1]?.trim();
  const details = [quoted && `${line} | ${quoted}`, ...callers, nodesOwnWords(thrown, message)].flatMap(
    (detail) => detail || [],
  );
  const heading = `${shortName(path)}${line ? `:${line}` : ''}: ${opening}${message}`;
  const report = [heading, details.map((detail) => `  ${shortened(detail)}`).join('\n')].filter(Boolean).join('\n\n');
  return new TurtleboardError(code, report.replace(/\?run=\d+/g, ''), { cause: thrown });
}

/** They are what a search of the web finds, so they are kept where the explanation has replaced them. */
function nodesOwnWords(thrown: unknown, explanation: string): string | undefined {
  if (!(thrown instanceof Error))
    return Object(thrown) === thrown ? inspect(thrown, { depth: 1, breakLength: Infinity }) : undefined;
  return thrown instanceof TurtleboardError || explanation.includes(thrown.message)
    ? undefined
    : String(thrown).split('\n')[0];
}

/** Node keeps the line of a module's syntax error to itself, but prints it under --check, which runs nothing. */
function syntaxFaultBehind(thrown: unknown, sources: Source[]): SyntaxFault | undefined {
  if (!(thrown instanceof SyntaxError) || 'unreadableAt' in thrown) return undefined;
  if (sources.some(({ url }) => thrown.stack?.includes(`${url}:`))) return undefined;
  for (const source of sources) {
    const check = spawnSync(process.execPath, ['--input-type=module', '--check'], {
      input: source.code ?? '',
      encoding: 'utf8',
      maxBuffer: Number.POSITIVE_INFINITY,
    });
    const line = /^\[stdin\]:(\d+)/m.exec(check.stderr)?.[1];
    if (line) return syntaxFaultOn(Number(line), source, thrown.message);
  }
  return undefined;
}
