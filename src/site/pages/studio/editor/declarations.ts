import type { EditorState } from '@codemirror/state';
import { childrenOf, type SyntaxNode, textOf } from './syntax.ts';

/** What a name stands for where it is used: its function, or the value that it was made with. */
export function meaningOf(state: EditorState, name: SyntaxNode): SyntaxNode | undefined {
  const isIt = (node: SyntaxNode) => node.name === 'VariableDefinition' && textOf(state, node) === textOf(state, name);
  for (let scope = name.parent; scope; scope = scope.parent) {
    for (const child of childrenOf(scope)) {
      const declaration = child.name === 'ExportDeclaration' ? (child.lastChild ?? child) : child;
      if (!/^(VariableDeclaration|FunctionDeclaration|ParamList)$/.test(declaration.name)) continue;
      const definition = childrenOf(declaration).find(isIt);
      if (definition) return declaration.name === 'FunctionDeclaration' ? declaration : valueAfter(definition);
    }
  }
  return undefined;
}

function valueAfter({ nextSibling: next }: SyntaxNode): SyntaxNode | undefined {
  const equals = next?.name === 'TypeAnnotation' ? next.nextSibling : next;
  return (equals?.name === 'Equals' && equals.nextSibling) || undefined;
}
