import { CALLS, EXPORTS, type Help } from 'virtual:library-help';
import { type Completion, type CompletionSource, ifNotIn, pickedCompletion } from '@codemirror/autocomplete';
import { localCompletionSource } from '@codemirror/lang-javascript';
import { syntaxTree } from '@codemirror/language';
import type { ChangeSpec, EditorState } from '@codemirror/state';
import { COLOR_OPTIONS } from './colors.ts';
import { helpCard } from './help.ts';
import { ownCallsIn } from './own-calls.ts';
import { isColorPlace, isTurtle, textOf } from './syntax.ts';

const NOT_CODE = ['String', 'TemplateString', 'LineComment', 'BlockComment', 'RegExp'];
const NEW_NAMES = ['VariableDefinition', 'PropertyDefinition', 'TypeName', 'TypeDefinition'];

function optionFor(help: Help, boost: number): Completion {
  const takesNothing = help.parameters.length === 0;
  return {
    label: help.name,
    detail: `(${help.parameters.join(', ')})`,
    boost,
    info: () => helpCard(help),
    apply(view, completion, from, to) {
      const hasBrackets = view.state.sliceDoc(to, to + 1) === '(';
      view.dispatch({
        changes: { from, to, insert: hasBrackets ? help.name : `${help.name}()` },
        selection: { anchor: from + help.name.length + (takesNothing && !hasBrackets ? 2 : 1) },
        annotations: pickedCompletion.of(completion),
        userEvent: 'input.complete',
      });
    },
  };
}

/** In the order of the library's own source, which puts the everyday calls first. */
const CALL_OPTIONS = CALLS.map((help, i) => optionFor(help, -i));

/** The change that imports this name, unless the file has it already. */
function importOf(state: EditorState, name: string): ChangeSpec {
  const found = /^import \{([^}]*)\} from ['"]turtleboard['"]/m.exec(state.doc.toString());
  if (!found) return { from: 0, insert: `import { ${name} } from 'turtleboard';\n` };
  return found[1].split(/\W+/).includes(name) ? [] : { from: found.index + 'import {'.length, insert: ` ${name},` };
}

const EXPORT_OPTIONS = EXPORTS.map((help): Completion => ({ label: help.name, info: () => helpCard(help) }));

const IMPORTING_OPTIONS = EXPORT_OPTIONS.map(
  (option): Completion => ({
    ...option,
    boost: -1,
    apply(view, completion, from, to) {
      const changes = view.state.changes([importOf(view.state, option.label), { from, to, insert: option.label }]);
      const selection = { anchor: changes.mapPos(to, 1) };
      view.dispatch({ changes, selection, annotations: pickedCompletion.of(completion), userEvent: 'input.complete' });
    },
  }),
);

const MATH_OPTIONS = Object.getOwnPropertyNames(Math).map((label) => ({ label }));

const members: CompletionSource = (context) => {
  const typed = context.matchBefore(/\.\w*/);
  if (!typed) return null;
  const { parent } = syntaxTree(context.state).resolveInner(typed.from, 1);
  if (parent?.name !== 'MemberExpression') return null;
  const isMath = textOf(context.state, parent.firstChild) === 'Math';
  if (!isMath && !isTurtle(context.state, parent.firstChild)) return null;
  const options = isMath
    ? MATH_OPTIONS
    : [...ownCallsIn(context.state).map((help) => optionFor(help, 1)), ...CALL_OPTIONS];
  return { from: typed.from + 1, options, validFor: /^\w*$/ };
};

const names: CompletionSource = async (context) => {
  const typed = context.matchBefore(/[.\w$]*/);
  // One letter is most often a whole name already: t, x, i.
  if (!typed || /^\d|\./.test(typed.text) || (typed.text.length < 2 && !context.explicit)) return null;
  const node = syntaxTree(context.state).resolveInner(context.pos, -1);
  if (node.name === 'ImportGroup' || node.parent?.name === 'ImportGroup') {
    return { from: typed.from, options: EXPORT_OPTIONS };
  }
  if (NEW_NAMES.includes(node.name)) return null;
  const own = localCompletionSource(context)?.options ?? [];
  const library = IMPORTING_OPTIONS.filter(({ label }) => !own.some((option) => option.label === label));
  const described = own.map((option) => EXPORT_OPTIONS.find(({ label }) => label === option.label) ?? option);
  return { from: typed.from, options: [...described, ...library], validFor: /^[\w$]*$/ };
};

const colors: CompletionSource = ({ state, pos }) => {
  const node = syntaxTree(state).resolveInner(pos, -1);
  if (node.name !== 'String' || !isColorPlace(state, node)) return null;
  const inside = /^['"]([a-z ]*)(['"]?)/i.exec(textOf(state, node));
  const end = node.from + 1 + (inside?.[1].length ?? 0);
  if (!inside || pos > end) return null;
  return { from: node.from + 1, to: inside[2] ? end : pos, options: COLOR_OPTIONS, validFor: /^[a-z ]*$/i };
};

export const COMPLETIONS = [ifNotIn(NOT_CODE, members), ifNotIn(NOT_CODE, names), colors];
