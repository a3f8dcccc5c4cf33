import type { EditorState, StateEffect } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { type CodeError, lineAt, showActiveLine, showError } from './marks.ts';
import { freshState, replaceText, setLanguage } from './state.ts';

const MOST_CACHED = 20;

interface EditorProps {
  /** A new one starts a fresh document, with nothing to undo. A recent one comes back as it was left. */
  docKey: string | number;
  value: string;
  isPython?: boolean;
  onChange(value: string): void;
  error?: CodeError;
  /** The line that the turtle is on. Lines and columns count from 1. */
  activeLine?: number;
  /** Each new object moves the cursor to its line. It goes to the first word, unless a column is given. */
  reveal?: { line: number; column?: number };
  /** It is one of many things on a page, so Tab goes through it until the reader has clicked or typed in it. */
  isAmongOthers?: boolean;
}

/** A code editor that knows the turtle. It fills its container. */
export function Editor(props: EditorProps) {
  const { docKey, value, isPython = false, onChange, error, activeLine, reveal, isAmongOthers } = props;
  const host = useRef<HTMLDivElement>(null);
  const editor = useRef<EditorView | undefined>(undefined);
  const report = useRef(onChange);
  report.current = onChange;
  /** Texts that went to `onChange` and have not yet come back. One that comes back late must not undo newer typing. */
  const reported = useRef<string[]>([]);
  const cache = useRef(new Map<EditorProps['docKey'], { state: EditorState; scroll: StateEffect<unknown> }>());
  const hintId = useId();
  const [python, setPython] = useState<typeof import('./python.ts')>();
  useLayoutEffect(() => {
    if (isPython) import('./python.ts').then(setPython, console.warn);
  }, [isPython]);

  useLayoutEffect(() => {
    const view = new EditorView({ parent: host.current ?? undefined });
    editor.current = view;
    if (isAmongOthers) letTabThrough(view);
    return () => view.destroy();
  }, []);

  useLayoutEffect(() => {
    reported.current = [];
    const typed = (text: string) => {
      reported.current.push(text);
      report.current(text);
    };
    const view = editor.current as EditorView;
    const cached = cache.current.get(docKey);
    cache.current.delete(docKey);
    view.setState(cached?.state ?? freshState(value, hintId, typed));
    if (cached) view.dispatch({ effects: cached.scroll });
    else view.scrollDOM.scrollTo(0, 0);
    replaceText(view, value);
    return () => {
      cache.current.set(docKey, { state: view.state, scroll: view.scrollSnapshot() });
      if (cache.current.size > MOST_CACHED) cache.current.delete([...cache.current.keys()][0]);
    };
  }, [docKey]);

  useLayoutEffect(() => {
    // Python is plain text until its grammar has come.
    if (editor.current) setLanguage(editor.current, isPython ? (python?.PYTHON ?? []) : undefined);
  }, [docKey, isPython, python]);

  useLayoutEffect(() => {
    const echo = reported.current.lastIndexOf(value);
    reported.current = echo < 0 ? [] : reported.current.slice(echo + 1);
    if (echo < 0 && editor.current) replaceText(editor.current, value);
  }, [value]);

  useLayoutEffect(() => {
    if (editor.current) showError(editor.current, error);
  }, [docKey, error]);

  useLayoutEffect(() => {
    if (editor.current) showActiveLine(editor.current, activeLine);
  }, [docKey, activeLine]);

  useLayoutEffect(() => {
    const view = editor.current;
    if (!view || !reveal) return;
    const { from, text } = lineAt(view.state, reveal.line);
    const anchor =
      from + Math.min(text.length, reveal.column ? reveal.column - 1 : text.length - text.trimStart().length);
    const y = isAmongOthers ? 'nearest' : 'center';
    view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y }) });
    view.focus();
  }, [reveal]);

  return (
    <div class="code-editor">
      <div ref={host} />
      <p class="code-editor-hint" id={hintId}>
        {isAmongOthers ? 'Ctrl+Enter runs.' : 'Tab completes or indents.'} Esc, then Tab, leaves. Ctrl+Space lists
        calls.
      </p>
    </div>
  );
}

function letTabThrough(view: EditorView): void {
  let isPressed = false;
  // CodeMirror ends this mode itself, at the first key that is not Tab.
  view.contentDOM.addEventListener('focus', () => isPressed || view.setTabFocusMode(Infinity));
  view.contentDOM.addEventListener('blur', () => (isPressed = false));
  view.contentDOM.addEventListener('pointerdown', () => {
    isPressed = true;
    view.setTabFocusMode(false);
  });
}
