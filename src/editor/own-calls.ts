import { CALLS, type Help } from 'virtual:library-help';
import { ensureSyntaxTree, syntaxTree } from '@codemirror/language';
import type { EditorState } from '@codemirror/state';
import { childrenOf, meaningOf, type SyntaxNode, textOf } from './syntax.ts';

/** In milliseconds. The editor parses only as far as it shows, and an `extend` may lie below that. */
const LONGEST_PARSE = 50;

/** What to say of a call, by the call that added it. */
const WORDS = new Map([
  ['extend', 'Draws a shape of your own where the turtle stands. `extend` made it a call.'],
  ['teach', 'Runs a function of your own, which may move the turtle and set its pen. `teach` made it a call.'],
]);

/** Help on each call that an `extend` or a `teach` in the file gives a turtle. */
export function ownCallsIn(state: EditorState): Help[] {
  const calls = new Map<string, Help>();
  const opened = new Set<number>();
  const resolved = (node?: SyntaxNode | null) => (node?.name === 'VariableName' ? meaningOf(state, node) : node);

  function addShapes(given: SyntaxNode | null | undefined, words: string): void {
    const shapes = resolved(given);
    if (shapes?.name !== 'ObjectExpression' || opened.has(shapes.from)) return;
    opened.add(shapes.from);
    for (const property of shapes.getChildren('Property')) {
      const [key, value] = [property.getChild('PropertyDefinition'), property.lastChild];
      if (property.getChild('Spread')) addShapes(value, words);
      if (!key) continue;
      const named = value?.from === key.from ? meaningOf(state, key) : resolved(value);
      const list = property.getChild('ParamList') ?? named?.getChild('ParamList');
      calls.set(
        textOf(state, key),
        helpOn(textOf(state, key), list ? parametersIn(state, list).slice(1) : ['...args'], words),
      );
    }
  }

  (ensureSyntaxTree(state, state.doc.length, LONGEST_PARSE) ?? syntaxTree(state)).iterate({
    enter({ name, node }) {
      const words = name === 'ArgList' && WORDS.get(textOf(state, node.prevSibling?.lastChild));
      if (words) addShapes(node.firstChild?.nextSibling, words);
    },
  });
  return [...calls.values()].filter(({ name }) => !CALLS.some((call) => call.name === name));
}

/** Each as it is declared, but with a `?` in place of a default value. */
function parametersIn(state: EditorState, list: SyntaxNode): string[] {
  const parameters: SyntaxNode[][] = [[]];
  for (const node of childrenOf(list)) {
    if (node.name === ',') parameters.push([]);
    else if (!/^[()]$|Comment$/.test(node.name)) parameters.at(-1)?.push(node);
  }
  return parameters.flatMap((nodes) => {
    const find = (names: RegExp) => nodes.find(({ name }) => names.test(name));
    const name = find(/^VariableDefinition$|Pattern$/);
    if (!name) return [];
    const label = name.name === 'ObjectPattern' ? 'options' : textOf(state, name);
    const type = textOf(state, find(/^TypeAnnotation$/));
    return `${find(/^Spread$/) ? '...' : ''}${label}${find(/^(Optional|Equals)$/) ? '?' : ''}${type}`;
  });
}

function helpOn(name: string, declared: string[], words: string): Help {
  const parameters = declared.map((parameter) => parameter.split(':')[0]);
  return {
    name,
    parameters,
    signatures: [`${name}(${declared.join(', ')})`],
    words,
    example: `t.${name}(${parameters.join(', ').replaceAll('?', '')});`,
    chains: true,
  };
}
