import { nearest } from '../../text/nearest.ts';

/** A fence that asks for a picture. */
export interface Fence {
  /** 'js', 'ts' or 'python', as it was spelled, if the fence holds code. Otherwise it holds a spec. */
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
  /^\s*(?:(js|ts|javascript|typescript|mjs|mts|py|python)((?:\{[\d,\s-]*\}|:[\w=-]+)*)\s+)?(\{\s*\.?)?turtleboard(?![^\s,{}])(.*)$/is;
/** Text in quotes, which is passed over, or one of a highlighter's words. */
const HIGHLIGHTING =
  /"[^"]*"|(?<!\S)(\{[\d,\s-]+\}|\[[^\]]*\]|:(?:no-)?line-numbers\S*|showLineNumbers\S*|(?:title|filename)=(?:"[^"]*"|\S+))/g;

/** `info` is what follows a fence's opening backticks. Quarto, MyST and Pandoc put it in braces. */
export function readFence(info: string, body: string, line?: number): Fence | undefined {
  const [whole, language, attached = '', brace, rest] = OPENING.exec(info) ?? [];
  if (!whole) return undefined;
  const highlighting: string[] = [];
  const own = rest.replace(HIGHLIGHTING, (text, word, at) => {
    // After a spec's key, brackets may be part of an expression or a list.
    if (!word || (!language && /^[[{]/.test(word) && /[=:]/.test(rest.slice(0, at)))) return text;
    highlighting.push(word);
    return '';
  });
  const keys = brace ? own.replace(/^\s*\}|\}\s*$/, '') : own.replace(/^\s*\{(.*)\}\s*$/s, '$1');
  return { language: language && language + attached, keys, highlighting: highlighting.join(' '), body, line };
}

export function languageOf({ language = '' }: Fence): 'js' | 'ts' | 'python' {
  return /^py/i.test(language) ? 'python' : /^m?t/i.test(language) ? 'ts' : 'js';
}

/** For an opening line that `readFence` does not take: what was probably meant, if it is nearly one that it does. */
export function misspellingWarning(info: string): string | undefined {
  const [first, ...rest] = info.trim().split(/\s+/);
  // Words such as turtlebot and turtleboard-log are as near, but are names of other things.
  const isNear = (word: string) => /^(?!turtleboard[\w-])[a-z_-]{10,}:?$/i.test(word) && nearest(word, ['turtleboard']);
  if (isNear(first)) return `This is not drawn, because it opens with "${first}". Did you mean turtleboard?`;
  const second = rest
    .slice(0, rest.findIndex((word, i) => word === 'turtleboard' || (i === 0 && isNear(word))) + 1)
    .join(' ');
  if (!/^(js|ts|javascript|typescript|py|python3?|yaml|yml)$/i.test(first) || !second) return undefined;
  const advice = `Open a spec with turtleboard, and code with ${/^p/i.test(first) ? 'python' : 'js'} turtleboard.`;
  return `This is not drawn, because it opens with "${first} ${second}". ${advice}`;
}

/** A spec's fence shows no code, so a highlighter's words on it do nothing. */
export function warningOf({ language, highlighting }: Fence): string | undefined {
  return language || !highlighting
    ? undefined
    : `${highlighting} is for code, and a picture leaves it out. For words, use caption.`;
}

/** What `turtleboard markdown` starts a picture's line with. A plugin draws the fence itself, and drops that line. */
export const WRITTEN_PICTURE = '<!-- drawn by turtleboard -->';
