import {
  acceptCompletion,
  autocompletion,
  type CompletionSource,
  closeBrackets,
  closeBracketsKeymap,
  currentCompletions,
  selectedCompletion,
  setSelectedCompletion,
} from '@codemirror/autocomplete';
import { defaultKeymap, history, historyKeymap, indentWithTab } from '@codemirror/commands';
import { typescriptLanguage } from '@codemirror/lang-javascript';
import { bracketMatching, indentOnInput, syntaxHighlighting } from '@codemirror/language';
import { highlightSelectionMatches, search, searchKeymap } from '@codemirror/search';
import { Annotation, Compartment, EditorState, type Extension } from '@codemirror/state';
import { EditorView, highlightActiveLine, highlightSpecialChars, keymap, lineNumbers } from '@codemirror/view';
import { classHighlighter } from '@lezer/highlight';
import { optionSwatch, swatches } from './colors.ts';
import { COMPLETIONS } from './completion.ts';
import { hoverHelp } from './help.ts';
import { marks } from './marks.ts';

const fromPage = Annotation.define<true>();

const language = new Compartment();

export function completionWith(sources: CompletionSource[]): Extension {
  // Nothing is chosen at first, so Enter after a whole name starts a new line.
  return autocompletion({ override: sources, selectOnOpen: false, icons: false, addToOptions: [optionSwatch] });
}

function acceptChosenOrFirst(view: EditorView): boolean {
  if (currentCompletions(view.state).length === 0) return false;
  if (!selectedCompletion(view.state)) view.dispatch({ effects: setSelectedCompletion(0) });
  return acceptCompletion(view);
}

/** JavaScript is TypeScript without the types, so one grammar reads both. */
const JAVASCRIPT = [typescriptLanguage, completionWith(COMPLETIONS), hoverHelp];

export function setLanguage(view: EditorView, extension: Extension = JAVASCRIPT): void {
  if (language.get(view.state) !== extension) view.dispatch({ effects: language.reconfigure(extension) });
}

/** `onTyped` hears of each change that the person makes. */
export function freshState(doc: string, hintId: string, onTyped: (text: string) => void): EditorState {
  return EditorState.create({
    doc,
    extensions: [
      language.of(JAVASCRIPT),
      syntaxHighlighting(classHighlighter),
      lineNumbers(),
      history(),
      indentOnInput(),
      bracketMatching(),
      stepOverClosing,
      closeBrackets(),
      highlightActiveLine(),
      highlightSpecialChars(),
      highlightSelectionMatches({ minSelectionLength: 3 }),
      search({ top: true }),
      swatches,
      marks,
      keymap.of([
        ...closeBracketsKeymap,
        ...defaultKeymap,
        ...historyKeymap,
        ...searchKeymap,
        { key: 'Tab', run: acceptChosenOrFirst },
        indentWithTab,
      ]),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ 'aria-label': 'Code', 'aria-describedby': hintId, tabindex: '0' }),
      EditorView.updateListener.of(({ docChanged, transactions, state }) => {
        if (docChanged && !transactions.some((change) => change.annotation(fromPage))) onTyped(state.doc.toString());
      }),
    ],
  });
}

/** Changes only the part that differs, so that the cursor stays where it is. */
export function replaceText(view: EditorView, text: string): void {
  const [old, next] = [view.state.doc.toString(), view.state.toText(text).toString()];
  if (old === next) return;
  const most = Math.min(old.length, next.length);
  let [head, tail] = [0, 0];
  while (head < most && old[head] === next[head]) head++;
  while (head + tail < most && old.at(-1 - tail) === next.at(-1 - tail)) tail++;
  const changes = { from: head, to: old.length - tail, insert: next.slice(head, next.length - tail) };
  view.dispatch({ changes, annotations: fromPage.of(true) });
}

const OPENERS = new Map(Object.entries({ ')': '(', ']': '[', '}': '{' }));

/**
 * A closing bracket steps over the one that the editor put there, even from a blank line above it.
 * Someone who copies a program line by line would otherwise end with two of each.
 */
const stepOverClosing = EditorView.inputHandler.of((view, from, to, typed) => {
  const { doc, selection } = view.state;
  const opener = OPENERS.get(typed);
  if (!opener || from !== to || selection.ranges.length > 1) return false;
  const line = doc.lineAt(from);
  const below = line.number < doc.lines && !line.text.trim() ? doc.line(line.number + 1) : undefined;
  const next = below ? below.from + below.text.length - below.text.trimStart().length : from;
  const count = (bracket: string) => doc.toString().split(bracket).length;
  if (doc.sliceString(next, next + 1) !== typed || count(opener) > count(typed)) return false;
  const blank = view.state.changes(below ? { from: line.from, to: below.from } : []);
  const anchor = blank.mapPos(next + 1);
  view.dispatch({ changes: blank, selection: { anchor }, scrollIntoView: true, userEvent: 'input.type' });
  return true;
});
