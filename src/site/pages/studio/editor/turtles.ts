import { CALLS } from 'virtual:library-help';
import type { EditorState } from '@codemirror/state';
import { meaningOf } from './declarations.ts';
import { type SyntaxNode, textOf } from './syntax.ts';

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
