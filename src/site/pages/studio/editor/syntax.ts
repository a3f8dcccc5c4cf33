import type { syntaxTree } from '@codemirror/language';
import type { EditorState } from '@codemirror/state';

type SyntaxNode = ReturnType<typeof syntaxTree>['topNode'];

export function textOf(state: EditorState, node?: SyntaxNode | null): string {
  return node ? state.sliceDoc(node.from, node.to) : '';
}

/** Whether this expression is the turtle: `t`, `turtle`, a name whose type is `Turtle`, or a chain of calls on one. */
export function isTurtle(state: EditorState, expression?: SyntaxNode | null): boolean {
  let root = expression;
  while (root?.name === 'CallExpression' && root.firstChild?.name === 'MemberExpression') {
    root = root.firstChild.firstChild;
  }
  const name = root?.name === 'VariableName' ? textOf(state, root) : '';
  if (!/^\w+$/.test(name)) return false;
  const declared = new RegExp(`\\b${name}\\s*:\\s*Turtle\\b|\\bdraw\\s*(:\\s*)?\\(+\\s*${name}\\s*(\\)\\s*[{=]|=>)`);
  return name === 't' || name === 'turtle' || declared.test(state.doc.toString());
}

/** Whether this string stands where a color is expected. */
export function isColorPlace(state: EditorState, string: SyntaxNode): boolean {
  const { parent } = string;
  if (parent?.name === 'Property') return /^background$|color$/i.test(textOf(state, parent.firstChild));
  const call = parent?.name === 'ArgList' ? textOf(state, parent.prevSibling?.lastChild) : '';
  return ['color', 'penColor', 'fillColor', 'dot'].includes(call);
}
