// Markdown's tokens, with the place in the text of each comment and each picture of ours.
import markdownit, { type StateBlock, type Token } from 'markdown-it';
import { isMap, parseDocument } from 'yaml';

/** What tells a picture within a line for ours. One on a line of its own begins with a comment. */
export const INLINE_MARK = 'data-turtleboard';

/** A comment, or the opening tag of one of our pictures, and its offset in the text. */
export interface Tag {
  html: string;
  from: number;
}

// markdown-it gives no place within a line. So each opening is followed by its offset, which the parser carries along.
const OPENING = new RegExp(`<!--(?!-?>)|<\\w+ ${INLINE_MARK}`, 'g');
const NUMBERED = new RegExp(`(<!--|<\\w+ ${INLINE_MARK}):(\\d+):`, 'g');

const FRONT_MATTER = /^(?:\+\+\+ *\r?\n.*?\n\+\+\+|--- *\r?\n(.*?)\r?\n(?:---|\.\.\.)) *(?=\r?\n|$)/s;

/** MkDocs's admonitions and tabs, footnotes and definitions. What is indented under them is Markdown, not code. */
const CONTAINER = /^(?:(?:!!!|\?\?\?\+?) *[\w-]|===[!+]* +"|\[\^[^\]]+\]:|: +\S)/;
const CONTAINER_INDENT = 4;

/** A comment, an element whose content is not HTML, or a tag. */
const HTML_PIECE = /<!--.*?(?:-->|$)|<(script|style|textarea)\b.*?(?:<\/\1|$)|<[a-z](?:"[^"]*"|'[^']*'|[^"'<>])*>/gis;

const parser = markdownit({ html: true });
parser.block.ruler.before('reference', 'container', readContainer, { alt: ['paragraph'] });

/** Read a token's text through `withoutOffsets`, and its HTML through `tagsIn`. */
export function parse(text: string): Token[] {
  const numbered = text.replace(OPENING, (opening, offset) => `${opening}:${offset}:`);
  return parser.parse(withoutFrontMatter(numbered.replace(/^\ufeff/, '')), {});
}

export const withoutOffsets = (text: string): string => text.replace(NUMBERED, '$1');

export function tagsIn({ type, content }: Token): Tag[] {
  if (type !== 'html_block' && type !== 'html_inline') return [];
  return (content.match(HTML_PIECE) ?? []).flatMap((piece) => {
    const [first] = piece.matchAll(NUMBERED);
    return first?.index === 0 ? { html: withoutOffsets(piece), from: Number(first[2]) } : [];
  });
}

export function linksIn(html: string): string[] {
  return Array.from(html.matchAll(/\ssrc(?:set)?=["']?([^"'\s>]+)/g), ([, link]) => link);
}

/** The lines of a block of HTML, with only the words that a reader sees. */
export function textLinesIn({ content }: Token): string[] {
  return content.replace(HTML_PIECE, blank).split('\n');
}

const blank = (text: string): string => text.replace(/[^\r\n]/g, '');

/** A page may also open with a rule, so what lies between two is front matter only if it is YAML's keys and values. */
function withoutFrontMatter(text: string): string {
  return text.replace(FRONT_MATTER, (matter, yaml?: string) => {
    const read = yaml === undefined ? undefined : parseDocument(withoutOffsets(yaml), { uniqueKeys: false });
    return !read || (isMap(read.contents) && read.errors.length === 0) ? blank(matter) : matter;
  });
}

function readContainer(state: StateBlock, line: number, endLine: number, isLookingAhead: boolean): boolean {
  const { blkIndent, sCount } = state;
  const content = state.src.slice(state.bMarks[line] + state.tShift[line], state.eMarks[line]);
  if (sCount[line] - blkIndent >= CONTAINER_INDENT || !CONTAINER.test(content)) return false;
  if (isLookingAhead) return true;
  Object.assign(state.push('inline', '', 0), { content, map: [line, line + 1], children: [] });
  state.line = line + 1;
  state.blkIndent += CONTAINER_INDENT;
  state.md.block.tokenize(state, line + 1, endLine);
  state.blkIndent = blkIndent;
  return true;
}
