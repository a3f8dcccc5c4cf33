import { CALLS, EXPORTS, type Help } from 'virtual:library-help';
import { syntaxTree } from '@codemirror/language';
import { hoverTooltip } from '@codemirror/view';
import { ownCallsIn } from './own-calls.ts';
import { isTurtle, textOf } from './syntax.ts';

function element(tag: string, className: string, ...children: (Node | string)[]): HTMLElement {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

/** How a call is written, what it does, and an example. */
export function helpCard({ signatures, words, example }: Help): HTMLElement {
  const pieces = words.split('`').map((piece, i) => (i % 2 ? element('code', '', piece) : piece));
  return element(
    'div',
    'code-help',
    element('pre', 'code-help-signature', signatures.join('\n')),
    element('p', '', ...pieces),
    element('pre', 'code-help-example', example),
  );
}

export const hoverHelp = hoverTooltip(({ state }, position, side) => {
  const node = syntaxTree(state).resolveInner(position, side);
  const isCall = node.name === 'PropertyName' && isTurtle(state, node.parent?.firstChild);
  const isExport = node.name === 'VariableName' || node.parent?.name === 'ImportGroup';
  const known = isCall ? [...CALLS, ...ownCallsIn(state)] : isExport ? EXPORTS : [];
  const help = known.find(({ name }) => name === textOf(state, node));
  return help ? { pos: node.from, end: node.to, create: () => ({ dom: helpCard(help) }) } : null;
});
