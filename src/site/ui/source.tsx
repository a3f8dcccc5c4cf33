import { classHighlighter, highlightCode } from '@lezer/highlight';
import { parser } from '@lezer/javascript';
import type { ComponentChild } from 'preact';
import { useMemo } from 'preact/hooks';

const typescript = parser.configure({ dialect: 'ts' });

/** A program's text, colored. */
export function Source({ file, code }: { file: string; code: string }) {
  const pieces = useMemo(() => {
    const found: ComponentChild[] = [];
    const add = (text: string, classes: string) => found.push(classes ? <span class={classes}>{text}</span> : text);
    highlightCode(code, typescript.parse(code), classHighlighter, add, () => found.push('\n'));
    return found;
  }, [code]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be reachable by keyboard
    <section class="source" aria-label={file} tabIndex={0}>
      <pre>
        <code>{pieces}</code>
      </pre>
    </section>
  );
}
