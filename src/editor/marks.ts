import { type EditorState, type Line, StateEffect, StateField } from '@codemirror/state';
import { Decoration, type DecorationSet, EditorView, WidgetType } from '@codemirror/view';

export interface CodeError {
  line: number;
  column?: number;
  message: string;
}

/** A layer of marks that is replaced whole, and follows the text in between. */
function layer() {
  const replace = StateEffect.define<DecorationSet>();
  const field = StateField.define<DecorationSet>({
    create: () => Decoration.none,
    update: (set, { effects, changes }) => effects.find((effect) => effect.is(replace))?.value ?? set.map(changes),
    provide: (self) => EditorView.decorations.from(self),
  });
  return { replace, field };
}

const [errors, running] = [layer(), layer()];
export const marks = [errors.field, running.field];

class Message extends WidgetType {
  readonly text: string;

  constructor(text: string) {
    super();
    this.text = text;
  }

  override eq(other: Message): boolean {
    return other.text === this.text;
  }

  toDOM(): HTMLElement {
    return Object.assign(document.createElement('div'), { className: 'code-error-message', textContent: this.text });
  }
}

/** The nearest line that there is: the text may have changed since the number was found. */
export function lineAt({ doc }: EditorState, number: number): Line {
  return doc.line(Math.min(Math.max(Math.trunc(number) || 1, 1), doc.lines));
}

/** Underlines the word at the error's column, or else its whole line, and puts the message below. */
export function showError(view: EditorView, error?: CodeError): void {
  const found = [];
  if (error) {
    const { from, to, text } = lineAt(view.state, error.line);
    const at = error.column ? from + error.column - 1 : -1;
    const word = at >= from && at <= to ? view.state.wordAt(at) : null;
    const [start, end] = word ? [word.from, word.to] : [to - text.trimStart().length, to];
    if (start < end) found.push(Decoration.mark({ class: 'code-error' }).range(start, end));
    found.push(Decoration.widget({ widget: new Message(error.message), block: true, side: 1 }).range(to));
  }
  view.dispatch({ effects: errors.replace.of(Decoration.set(found, true)) });
}

export function showActiveLine(view: EditorView, number?: number): void {
  const from = number ? lineAt(view.state, number).from : undefined;
  const found = from === undefined ? [] : [Decoration.line({ class: 'code-running' }).range(from)];
  view.dispatch({ effects: running.replace.of(Decoration.set(found)) });
  if (from === undefined) return;
  // Only the editor scrolls. CodeMirror's own way scrolls the page too, and on a phone that hides the picture.
  view.requestMeasure({
    read: () => view.lineBlockAt(Math.min(from, view.state.doc.length)),
    write({ top, bottom }) {
      const { scrollTop, clientHeight } = view.scrollDOM;
      const isSeen = top >= scrollTop && bottom + view.defaultLineHeight <= scrollTop + clientHeight;
      if (!isSeen) view.scrollDOM.scrollTop = top - clientHeight / 3;
    },
  });
}
