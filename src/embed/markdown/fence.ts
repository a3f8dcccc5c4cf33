/** A fence that asks for a picture. */
export interface Fence {
  /** 'js' or 'ts', as it was spelled, if the fence holds code. Otherwise it holds a spec. */
  language?: string;
  /** The rest of its opening line. */
  keys: string;
  /** What its opening line says to a highlighter, such as {2-4} or title="sun.js". */
  highlighting: string;
  body: string;
  /** Of its opening, from 1, if the compiler knows. */
  line?: number;
  /** Its body is on that same line. */
  isOneLine?: boolean;
}

/** Any block of code in the document, which a fence may import if its first line names it. */
export interface Block {
  body: string;
  line?: number;
}

/** The Markdown that a fence stands in. */
export interface Document {
  file?: string;
  blocks: readonly Block[];
}

const OPENING =
  /^\s*(?:(js|ts|javascript|typescript|mjs|mts)((?:\{[\d,\s-]*\}|:[\w=-]+)*)\s+)?(\{\s*\.?)?turtleboard(?![^\s,{}])(.*)$/is;
const HIGHLIGHTING =
  /(?<!\S)(?:\{[\d,\s-]+\}|\[[^\]]*\]|:(?:no-)?line-numbers\S*|showLineNumbers\S*|(?:title|filename)=(?:"[^"]*"|\S+))/g;

/** `info` is what follows a fence's opening backticks. Quarto, MyST and Pandoc put it in braces. */
export function readFence(info: string, body: string, line?: number): Fence | undefined {
  const [whole, language, attached = '', brace, rest] = OPENING.exec(info) ?? [];
  if (!whole) return undefined;
  const highlighting = language ? (rest.match(HIGHLIGHTING) ?? []) : [];
  const own = language ? rest.replace(HIGHLIGHTING, '') : rest;
  const keys = brace ? own.replace(/^\s*\}|\}\s*$/, '') : own.replace(/^\s*\{(.*)\}\s*$/s, '$1');
  return { language: language && language + attached, keys, highlighting: highlighting.join(' '), body, line };
}

/** What `turtleboard markdown` starts a picture's line with. A plugin draws the fence itself, and drops that line. */
export const WRITTEN_PICTURE = '<!-- drawn by turtleboard -->';
