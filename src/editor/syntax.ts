import { CALLS } from 'virtual:library-help';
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

/** Calls such as `pen`, which give something other than the turtle. */
const GETTERS = CALLS.filter(({ chains }) => !chains).map(({ name }) => name);

/** Whether this expression is a turtle: one by its name or type, a chain of calls on one, or a name made from either. */
export function isTurtle(state: EditorState, expression?: SyntaxNode | null): boolean {
  // Half-written code can define a name by itself.
  const followed = new Set<number>();
  let node = expression;
  while (node) {
    const callee = node.name === 'CallExpression' ? node.firstChild : null;
    if (callee?.name === 'MemberExpression') {
      if (GETTERS.includes(textOf(state, callee.lastChild))) return false;
      node = callee.firstChild;
    } else if (node.name === 'VariableName' && !followed.has(node.from)) {
      if (isTurtleName(state, textOf(state, node))) return true;
      followed.add(node.from);
      node = meaningOf(state, node);
    } else return false;
  }
  return false;
}

function isTurtleName(state: EditorState, name: string): boolean {
  if (!/^\w+$/.test(name)) return false;
  const declared = new RegExp(`\\b${name}\\s*:\\s*Turtle\\b|\\bdraw\\s*(:\\s*)?\\(+\\s*${name}\\s*(\\)\\s*[{=]|=>)`);
  return name === 't' || name === 'turtle' || declared.test(state.doc.toString());
}
