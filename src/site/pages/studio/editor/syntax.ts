import type { syntaxTree } from '@codemirror/language';
import type { EditorState } from '@codemirror/state';

export type SyntaxNode = ReturnType<typeof syntaxTree>['topNode'];

export function textOf(state: EditorState, node?: SyntaxNode | null): string {
  return node ? state.sliceDoc(node.from, node.to) : '';
}

export function childrenOf(node: SyntaxNode): SyntaxNode[] {
  const children: SyntaxNode[] = [];
  for (let child = node.firstChild; child; child = child.nextSibling) children.push(child);
  return children;
}

/** Whether this string stands where a color is expected. */
export function isColorPlace(state: EditorState, string: SyntaxNode): boolean {
  const { parent } = string;
  const keyOf = (node?: SyntaxNode | null) => (node?.name === 'Property' ? textOf(state, node.firstChild) : '');
  if (parent?.name === 'ArrayExpression') return keyOf(parent.parent) === 'colors';
  if (parent?.name === 'Property') return /^background$|color$/i.test(keyOf(parent));
  const call = parent?.name === 'ArgList' ? textOf(state, parent.prevSibling?.lastChild) : '';
  return ['color', 'penColor', 'fillColor', 'dot'].includes(call);
}
