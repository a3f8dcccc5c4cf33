import { spawnSync } from 'node:child_process';
import { inspect } from 'node:util';
import { TurtleboardError } from '../../error.ts';
import { lineMatching, type Place, type Source, shortName } from './source.ts';

const LONGEST_LINE = 160;

/** Whatever a user's code threw, told with their file and line. `sources` starts with the file that they named. */
export function explain(thrown: unknown, sources: Source[], thrownAt?: Place, opening = ''): TurtleboardError {
  const code = thrown instanceof TurtleboardError ? thrown.code : 'bad-program';
  const place = thrown instanceof Error ? placeOf(thrown, sources) : thrownAt;
  const source = sources.find(({ url }) => url === place?.url) ?? sources[0];
  if (!source) return new TurtleboardError(code, causeOf(thrown), { cause: thrown });
  // A fault that shows only afterwards, such as a missing token, belongs to the export as a whole.
  const line = place?.line ?? lineMatching(source.text, (text) => /\bexport\s+default\b/.test(text));
  const message = `${shortName(source.path)}${line ? `:${line}` : ''}: ${opening}${causeOf(thrown)}${excerpt(source, line)}`;
  return new TurtleboardError(code, message, { cause: thrown });
}

function causeOf(thrown: unknown): string {
  if (!(thrown instanceof Error)) return `The program threw ${inspect(thrown, { depth: 1, maxStringLength: 200 })}.`;
  if (isOverflow(thrown)) return 'A function calls itself without end, or too deeply. Give it a case where it stops.';
  if (/^(module|exports|require) is not defined/.test(thrown.message)) {
    return 'Write import and export default here, in place of require() and module.exports.';
  }
  const message = String(thrown.message).replace(/\?run=\d+/g, '');
  return ['Error', 'TurtleboardError'].includes(thrown.name) && message ? message : `${thrown.name}: ${message}`;
}

function excerpt(source: Source, line?: number): string {
  const text = line && source.text.split('\n')[line - 1]?.trim();
  return text ? `\n\n  ${line} | ${text.length > LONGEST_LINE ? `${text.slice(0, LONGEST_LINE)}…` : text}` : '';
}

function isOverflow(error: Error): boolean {
  return error instanceof RangeError && error.message.includes('call stack');
}

function placeOf(error: Error, sources: Source[]): Place | undefined {
  const places = String(error.stack)
    .split('\n')
    .flatMap((frame) => {
      const url = sources.find((source) => frame.includes(`${source.url}:`))?.url;
      return url ? [{ url, line: Number.parseInt(frame.split(`${url}:`)[1], 10) }] : [];
    });
  // The stack may run out on any line. The one to blame is the one that repeats.
  if (isOverflow(error)) return places.find((place, index) => places.slice(index + 1).some(isSame(place))) ?? places[0];
  return places[0] ?? (error.name === 'SyntaxError' ? syntaxFault(sources) : undefined);
}

function isSame(one: Place): (other: Place) => boolean {
  return (other) => other.url === one.url && other.line === one.line;
}

/** Node keeps the line of a module's syntax error to itself, but prints it under --check, which runs nothing. */
function syntaxFault(sources: Source[]): Place | undefined {
  for (const { url, text, code } of sources) {
    const check = spawnSync(process.execPath, ['--input-type=module', '--check'], {
      input: code ?? '',
      encoding: 'utf8',
      maxBuffer: Number.POSITIVE_INFINITY,
    });
    const line = /^\[stdin\]:(\d+)/m.exec(check.stderr)?.[1];
    if (line) return { url, line: Math.min(Number(line), text.trimEnd().split('\n').length) };
  }
  return undefined;
}
