// Finds what a Markdown text asks to have drawn, and the pictures that were written into it before.
import markdownit from 'markdown-it';
import { type Block, type Fence, readFence, slipIn, WRITTEN_PICTURE } from '../../embed/markdown/fence.ts';

/** A stretch of the text, by its offsets. */
export interface Span {
  from: number;
  to: number;
}

/** A fence or a comment. Its picture takes the place of `slot`, between `before` and `after`. */
interface Request {
  fence: Fence;
  slot: Span;
  before: string;
  after: string;
  isInline?: boolean;
  /** Why its picture cannot be put in. */
  fault?: string;
}

interface Scan {
  requests: Request[];
  /** Pictures whose fence or comment has gone. */
  orphans: Span[];
  blocks: Block[];
  /** What looks like a request, and is none. */
  slips: { line: number; why: string }[];
}

/** What tells a picture within a line for ours. One on a line of its own begins with a comment. */
export const OWN = 'data-turtleboard';

const OWN_TAG = new RegExp(`^<\\w+ ${OWN}\\b`);
const INLINE_PICTURE = new RegExp(`^(?:<picture ${OWN}>.*?</picture>|<img ${OWN} [^>]*>)`);

const FRONT_MATTER = /^(---|\+\+\+) *\r?\n *[\w"'#].*?\n\1 *(?=\r?\n|$)/s;

const parser = markdownit({ html: true });
type Token = ReturnType<typeof parser.parse>[number];

export function scan(text: string): Scan {
  return new Scanner(text).found;
}

class Scanner {
  readonly found: Scan = { requests: [], orphans: [], blocks: [], slips: [] };
  readonly #text: string;
  /** Each without its line ending. */
  readonly #lines: Span[] = [];
  /** How far the HTML within lines has been read. */
  #reached = 0;

  constructor(text: string) {
    this.#text = text;
    const start = text.startsWith('\ufeff') ? 1 : 0;
    let from = start;
    for (const { 0: ending, index } of text.matchAll(/\r\n?|\n|$/g)) {
      this.#lines.push({ from, to: index });
      from = index + ending.length;
    }
    const tokens = parser.parse(
      text.slice(start).replace(FRONT_MATTER, (matter) => matter.replace(/[^\r\n]/g, '')),
      {},
    );
    const claimed = new Set<Token | undefined>();
    let line = 0;
    for (const [i, token] of tokens.entries()) {
      line = token.map?.[0] ?? line;
      if (token.type === 'fence') this.found.blocks.push({ body: token.content, line: line + 1 });
      if (isWritten(token)) {
        if (!claimed.has(token)) this.found.orphans.push(...this.#orphanOn(line));
      } else if (tagsIn(token).length > 0) this.#readInline(tagsIn(token), line);
      else if (this.#readBlock(token, isWritten(tokens[i + 1]) ? tokens[i + 1] : undefined)) claimed.add(tokens[i + 1]);
    }
  }

  /** Gives whether the token asks for a picture. `written` is the one that it has. */
  #readBlock({ type, info, content, markup, map }: Token, written: Token | undefined): boolean {
    const [first, end] = map ?? [0, 0];
    const fence =
      type === 'fence'
        ? this.#fenceOf(info, content, first + 1)
        : type === 'html_block' && this.#commentIn(content, first + 1);
    if (!fence) return false;
    const last = this.#lines[end - 1];
    const closing = this.#text.slice(last.from, last.to);
    const isClosed =
      type === 'fence' ? end - first > 1 && closing.replace(/^[\s>]*/, '').startsWith(markup) : closing.includes('-->');
    if (!isClosed || written?.map) {
      const slot = written?.map && this.#pictureOn(written.map[0]);
      const fault = !isClosed
        ? `This ${type === 'fence' ? 'fence' : 'comment'} is never closed.`
        : !slot && 'The picture after this is no longer on one line. Take it out, and it will be drawn again.';
      this.found.requests.push({ fence, slot: slot || last, before: '', after: '', fault: fault || undefined });
      return true;
    }
    const opening = this.#lines[first];
    // In a list or a quotation, the new line is indented as the fence is.
    const margin = this.#text
      .slice(opening.from, this.#text.indexOf(markup || '<!--', opening.from))
      .replace(/[^\s>]/g, ' ');
    const before = `${this.#endingNear(end - 1)}${margin}${WRITTEN_PICTURE}<p>`;
    this.found.requests.push({ fence, slot: { from: last.to, to: last.to }, before, after: '</p>' });
    return true;
  }

  /** A comment in a sentence, a table's cell or some HTML. One for code that holds none takes the last code on its line. */
  #readInline(tags: string[], line: number): void {
    this.#reached = Math.max(this.#reached, this.#lines[line].from);
    for (const content of tags) {
      const own = OWN_TAG.exec(content)?.[0];
      if (!own && !content.startsWith('<!--')) continue;
      const from = this.#outsideCode(own ?? '<!--');
      if (own) {
        const picture = this.#pictureAt(from);
        this.#reached = Math.max(picture.to, from + 1);
        if (picture.to > Math.max(from, this.found.requests.at(-1)?.slot.to ?? 0)) this.found.orphans.push(picture);
        continue;
      }
      this.#reached = this.#text.indexOf('-->', from) + '-->'.length;
      const at = this.#lines.findLastIndex((each) => each.from <= from);
      const fence = this.#commentIn(content, at + 1);
      if (!fence) continue;
      const code = [...this.#text.slice(this.#lines[at].from, from).matchAll(/(`+)(.+?)\1/g)].at(-1)?.[2] ?? '';
      const whole =
        fence.language && !fence.body ? { ...fence, body: code.replaceAll('\\|', '|'), isOneLine: true } : fence;
      this.found.requests.push({
        fence: whole,
        slot: this.#pictureAt(this.#reached),
        before: '',
        after: '',
        isInline: true,
      });
    }
  }

  /** A comment reads as a fence does: its first line is the opening, and the rest the body. */
  #commentIn(html: string, line: number): Fence | undefined {
    const [, inside] = /^\s*<!--(.*?)(?:-->|$)/s.exec(html) ?? [];
    if (inside === undefined) return undefined;
    const skipped = inside.slice(0, inside.search(/\S|$/)).split('\n').length - 1;
    const [info, ...body] = inside.trim().split('\n');
    return this.#fenceOf(info, body.join('\n'), line + skipped);
  }

  #fenceOf(info: string, body: string, line: number): Fence | undefined {
    const fence = readFence(info, body, line);
    const why = !fence && slipIn(info);
    if (why) this.found.slips.push({ line, why });
    return fence;
  }

  /** Where some HTML next stands, passing over any that is only shown between backticks. */
  #outsideCode(html: string): number {
    for (let at = this.#text.indexOf(html, this.#reached); at >= 0; at = this.#text.indexOf(html, at + 1)) {
      const line = this.#lines.findLast(({ from }) => from <= at) as Span;
      const spans = this.#text.slice(line.from, line.to).matchAll(/(`+)(.+?)\1/g);
      if (![...spans].some(({ 0: span, index }) => at - line.from > index && at - line.from < index + span.length))
        return at;
    }
    return this.#reached;
  }

  #pictureAt(from: number): Span {
    return { from, to: from + (INLINE_PICTURE.exec(this.#text.slice(from))?.[0].length ?? 0) };
  }

  /** The picture on a line that was written for it. All else there may be the writer's own, such as a caption. */
  #pictureOn(line: number): Span | undefined {
    const { from, to } = this.#lines[line];
    const found = /<picture>.*?<\/picture>|(?<!<picture>.*)<img [^>]*>/.exec(this.#text.slice(from, to));
    return found ? { from: from + found.index, to: from + found.index + found[0].length } : undefined;
  }

  /** A line that holds nothing of the writer's goes whole, with the ending that was put in before it. */
  #orphanOn(line: number): Span[] {
    const { from, to } = this.#lines[line];
    const [mark, picture] = [this.#text.indexOf(WRITTEN_PICTURE, from), this.#pictureOn(line)];
    if (!picture) return [];
    const around = this.#text.slice(mark, picture.from) + this.#text.slice(picture.to, to);
    if (around !== `${WRITTEN_PICTURE}<p></p>`) return [{ from: mark, to: mark + WRITTEN_PICTURE.length }, picture];
    return [line > 0 ? { from: this.#lines[line - 1].to, to } : { from, to: this.#lines[1]?.from ?? to }];
  }

  #endingNear(line: number): string {
    const ending = (at: number) =>
      this.#lines[at + 1] && this.#lines[at] && this.#text.slice(this.#lines[at].to, this.#lines[at + 1].from);
    return ending(line) || ending(line - 1) || '\n';
  }
}

/** The HTML that a token has within its lines. A comment that stands alone is a block, as a fence is. */
function tagsIn({ type, children, content }: Token): string[] {
  if (type === 'inline')
    return (children ?? []).filter((child) => child.type === 'html_inline').map((tag) => tag.content);
  if (type !== 'html_block' || /^\s*<(script|style|textarea)\b/i.test(content)) return [];
  if (/^\s*<!--(?!.*-->)/s.test(content)) return [];
  const tags = content.match(/<!--.*?-->|<\w+ [^<>]*>/gs) ?? [];
  return tags[0]?.startsWith('<!--') && tags[0] === content.trim() ? [] : tags;
}

function isWritten(token: Token | undefined): boolean {
  return token?.type === 'html_block' && token.content.trimStart().startsWith(WRITTEN_PICTURE);
}
