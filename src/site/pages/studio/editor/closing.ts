import { EditorView } from '@codemirror/view';

const OPENERS = new Map(Object.entries({ ')': '(', ']': '[', '}': '{' }));

/**
 * A closing bracket steps over the one that the editor put there, even from a blank line above it.
 * Someone who copies a program line by line would otherwise end with two of each.
 */
export const stepOverClosing = EditorView.inputHandler.of((view, from, to, typed) => {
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
