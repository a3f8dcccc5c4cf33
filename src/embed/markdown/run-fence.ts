import { recordedTheme } from '../../run/answer/read-answer.ts';
import type { Fault } from '../../run/job.ts';
import { SECONDS } from '../../run/limits.ts';
import { nodeModule, runSnippetNow } from '../../run/node/blocking.ts';
import type { PictureOptions } from '../../spec/draw-picture.ts';
import { SpecError } from '../../spec/keys.ts';
import { harmless } from '../../text/printing.ts';
import type { Block, Document, Fence } from './fence.ts';

const NAMED_BLOCK = /^\s*\/\/ *([\w./-]+\.m?[jt]s) *(?:\r?\n|$)/;

/**
 * Runs a fence, and gives its theme or its drawing under the name "own". It can import a block that is named by its
 * first line. A fault's line is counted from the fence's opening.
 */
export function runFence(
  fence: Fence,
  { file = 'page.md', blocks }: Document,
  speed: number,
  seconds = SECONDS.fence,
): PictureOptions {
  const { basename, dirname, resolve } = nodeModule('path');
  const { line: opening = 0 } = fence;
  const named = blocks.filter(({ body }) => NAMED_BLOCK.test(body));
  // A lesson may show a file again, improved, so the nearest above comes first.
  const importable = [
    ...named.filter(({ line = 0 }) => line < opening).reverse(),
    ...named.filter(({ line = 0 }) => line >= opening),
  ];
  const snippetOf = ({ body, line = 0 }: Block, path: string) => ({
    name: `${basename(file)}, block at line ${line}.ts`,
    code: body,
    path,
    line,
  });
  const snippet = { ...snippetOf(fence, resolve(file)), name: 'this fence.ts' };
  const snippets = importable.map((block) =>
    snippetOf(block, resolve(dirname(file), NAMED_BLOCK.exec(block.body)?.[1] as string)),
  );
  const { outcome, logs } = runSnippetNow({ snippet, snippets, speed, seconds });
  for (const { text, stream = 'stdout' } of logs) if (text) process[stream].write(harmless(text));
  if (outcome.kind === 'failed' || outcome.error) throw placed(outcome.error as Fault, [snippet, ...snippets]);
  if (outcome.kind === 'theme') return { themes: { own: recordedTheme(outcome) } };
  if (outcome.drawing.segments > 0) return { drawings: { own: outcome.drawing } };
  throw new SpecError(
    'bad-export',
    'This code draws nothing. Give the turtle something to do, such as t.forward(100).',
  );
}

/** A fault in a block is at its own line of the page. One in a file is at the fence's line that led there. */
function placed({ code, message, file, line, callers }: Fault, blocks: { name: string; line: number }[]): SpecError {
  const [fence] = blocks;
  const block = blocks.find(({ name }) => name === file);
  if (block || !file)
    return Object.assign(new SpecError(code, message), { line: line && (block ?? fence).line + line - fence.line });
  const calling = callers?.find((caller) => caller.file === fence.name)?.line;
  return Object.assign(new SpecError(code, `${file}${line ? `:${line}` : ''}: ${message}`), { line: calling });
}
