import { CompletionContext } from '@codemirror/autocomplete';
import { typescriptLanguage } from '@codemirror/lang-javascript';
import { EditorState } from '@codemirror/state';
import { expect, test, vi } from 'vitest';
import { COMPLETIONS } from '../../src/editor/completion.ts';

vi.mock('virtual:library-help', async () => {
  const { calls, exports } = (await import('../../scripts/library-help.js')).readLibraryHelp();
  return { CALLS: calls, EXPORTS: exports };
});

// CodeMirror stops parsing after 20 ms, which a busy computer can spend on one line.
vi.useFakeTimers({ toFake: ['Date'] });

/** What is offered at the `|`. */
async function offered(code) {
  const state = EditorState.create({ doc: code.replace('|', ''), extensions: typescriptLanguage });
  const context = new CompletionContext(state, code.indexOf('|'), false);
  const results = await Promise.all(COMPLETIONS.map((source) => source(context)));
  return results.flatMap((result) => result?.options ?? []).map(({ label, detail = '' }) => label + detail);
}

test.each([
  ['t.penDash(4).save().|', true],
  ['t.extend({ leaf }).leaf(3).|', true],
  ['const b = t.clone();\nb.|', true],
  ['function f(t) { const a = t.clone(), b = a.left(9).clone(); t.together(() => b.forward(1).|); }', true],
  ['t.pen().|', false],
  ['t.clone().position().map(f).|', false],
  ['const g = t.group(f);\ng.|', false],
  ['const b = t.clone();\nlist.map((b) => b.|);', false],
  ['const a = b.left(1), b = a.left(1);\na.|', false],
])('%j is a turtle: %s', async (code, isTurtle) => {
  expect((await offered(code)).includes('penDash(...lengths)')).toBe(isTurtle);
});

test("a student's own calls complete with their arguments", async () => {
  const code = `export function leaf(t: Turtle, size: number, color = pick(1, 2)) {}
    const ring = (t, { wide }, ...rest) => {};
    const more = { bud: t => t.dot() };
    t.extend({ leaf, halo: ring, pin(t, length?: number) {}, ...more, unknown }).leaf(4).|`;
  expect((await offered(code)).slice(0, 6)).toEqual([
    'leaf(size, color?)',
    'halo(options, ...rest)',
    'pin(length?)',
    'bud()',
    'unknown(...args)',
    'forward(distance)',
  ]);
});

test('taught calls complete too, and so does teach', async () => {
  const options = await offered('function hop(t, length) {}\nconst b = t.teach({ hop }).extend({ leaf });\nb.hop(5).|');
  expect(options).toEqual(expect.arrayContaining(['hop(length)', 'leaf(...args)', 'teach(calls)']));
});

test("colors complete in a gradient's list, and in no other", async () => {
  expect(await offered("t.dot(9, { center: [0, 0], radius: 9, colors: ['gold', 'na|'] });")).toContain('navy');
  expect(await offered("f({ names: ['na|'] });")).toEqual([]);
});
