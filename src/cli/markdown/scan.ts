// Finds what a Markdown text asks to have drawn, and the pictures that were written into it before.

import type { Token } from 'markdown-it';
import { type Block, type Fence, misspellingWarning, readFence, WRITTEN_PICTURE } from '../../embed/markdown/fence.ts';
import { INLINE_MARK, linksIn, parse, type Tag, tagsIn, textLinesIn, withoutOffsets } from './parse.ts';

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
  /** What goes if it no longer has a picture, where that is more than `slot`. */
  written?: Span[];
}

interface Problem {
  line: number;
  why: string;
}

interface Scan {
  requests: Request[];
  /** Pictures whose fence or comment has gone. */
  orphans: Span[];
  blocks: Block[];
  /** What looks like a request, and is none. */
  misspellings: Problem[];
  /** Requests whose picture cannot be put in. */
  faults: Problem[];
}

const INLINE_PICTURE = new RegExp(`^(?:<picture ${INLINE_MARK}>.*?</picture>|<img ${INLINE_MARK} [^>]*>)`);
const ANY_PICTURE = /<picture\b.*?(?:<\/picture>|$)|<img\s(?:"[^"]*"|'[^']*'|[^"'>])*>/gi;

const NO_PICTURE = `The picture after this has been replaced, or is no longer on one line. Take out its ${WRITTEN_PICTURE}, and it will be drawn again.`;
const IN_CODE_GROUP =
  'VitePress would take a picture here for one more tab. Move this out of the code group, or let the plugin draw the page.';
const TWO_PICTURES = 'The line after this holds two drawn pictures. Move the one that you added to a line of its own.';

/** `isOwnLink` says whether an image's address is of a file that the command made. */
export function scan(text: string, isOwnLink: (link: string) => boolean): Scan {
  return new Scanner(text, isOwnLink).found;
}

class Scanner {
  readonly found: Scan = { requests: [], orphans: [], blocks: [], misspellings: [], faults: [] };
  readonly #text: string;
  readonly #isOwnLink: (link: string) => boolean;
  /** Each without its line ending. */
  readonly #lines: Span[] = [];
  /** The offsets of the written pictures, and of their comments, that belong to a request. */
  readonly #claimed = new Set<number>();
  /** The last code in backticks on the line that is being read. */
  #code = '';
  #isInCodeGroup = false;

  constructor(text: string, isOwnLink: (link: string) => boolean) {
    this.#text = text;
    this.#isOwnLink = isOwnLink;
    let from = text.startsWith('\ufeff') ? 1 : 0;
    for (const { 0: ending, index } of text.matchAll(/\r\n?|\n|$/g)) {
      this.#lines.push({ from, to: index });
      from = index + ending.length;
    }
    const tokens = parse(text).filter(({ type }) => !type.startsWith('paragraph'));
    for (const [i, token] of tokens.entries()) {
      // A table's cell has no lines of its own, so a row's code lasts to the row's end.
      if (token.map) this.#code = '';
      this.#read(token, tokens[i + 1]);
    }
  }

  #read(token: Token, next: Token | undefined): void {
    const { type, info, content, children, map } = token;
    const line = (map?.[0] ?? 0) + 1;
    const tags = tagsIn(token);
    if (type === 'fence') {
      this.found.blocks.push({ body: withoutOffsets(content), line });
      this.#readBlock(this.#fenceOf(withoutOffsets(info), withoutOffsets(content), line), token, next);
    } else if (type === 'html_block' && isLoneComment(tags[0], content)) {
      this.#readBlock(this.#commentIn(tags[0]), token, next);
    } else if (type === 'inline') {
      for (const [, name] of content.matchAll(/^:{3,} *(\S*)/gm)) this.#isInCodeGroup = name === 'code-group';
      for (const child of children ?? []) this.#read(child, undefined);
    } else if (type === 'code_inline') this.#code = withoutOffsets(content);
    else if (type.endsWith('break')) this.#code = '';
    else for (const tag of tags) this.#readTag(tag);
    if (type === 'html_block' && !/<(pre|code)\b/i.test(content)) this.#refuseFences(textLinesIn(token), line);
  }

  /** A fence, or a comment that stands alone. Its picture goes on a line of its own. */
  #readBlock(fence: Fence | undefined, { type, markup, map }: Token, next: Token | undefined): void {
    if (!fence || !map) return;
    const [first, end] = map;
    const [opening, last] = [this.#lines[first], this.#lines[end - 1]];
    const closing = this.#text.slice(last.from, last.to);
    const isClosed =
      type === 'fence' ? end - first > 1 && closing.replace(/^[\s>]*/, '').startsWith(markup) : closing.includes('-->');
    const mark = next && (next.children ?? [next]).flatMap(tagsIn).find(({ html }) => html === WRITTEN_PICTURE);
    if (!isClosed) this.#refuse(fence, `This ${type === 'fence' ? 'fence' : 'comment'} is never closed.`);
    else if (this.#isInCodeGroup) this.#refuse(fence, IN_CODE_GROUP);
    else if (mark) {
      this.#claimed.add(mark.from);
      const [slot, ...others] = this.#ownPicturesOn(this.#lineAt(mark.from));
      const written = this.#orphanAt(mark.from);
      if (slot && others.length === 0) this.found.requests.push({ fence, slot, before: '', after: '', written });
      else this.#refuse(fence, slot ? TWO_PICTURES : NO_PICTURE);
    } else {
      // In a list or a quotation, the new line is indented as the fence is.
      const margin = this.#text
        .slice(opening.from, this.#text.indexOf(markup || '<!--', opening.from))
        .replace(/[^\s>]/g, ' ');
      const before = `${this.#endingNear(end - 1)}${margin}${WRITTEN_PICTURE}<p>`;
      this.found.requests.push({ fence, slot: { from: last.to, to: last.to }, before, after: '</p>' });
    }
  }

  /** In a sentence, a table's cell or some HTML. A comment for code that holds none takes the last code on its line. */
  #readTag(tag: Tag): void {
    const { html, from } = tag;
    if (this.#claimed.has(from)) return;
    if (html === WRITTEN_PICTURE) this.found.orphans.push(...this.#orphanAt(from));
    else if (!html.startsWith('<!--')) this.found.orphans.push(this.#inlinePictureAt(from));
    else {
      const fence = this.#commentIn(tag);
      if (fence && !html.endsWith('-->')) this.#refuse(fence, 'This comment is never closed.');
      else if (fence) {
        const slot = this.#inlinePictureAt(this.#text.indexOf('-->', from) + '-->'.length);
        if (slot.to > slot.from) this.#claimed.add(slot.from);
        const whole = fence.language && !fence.body ? { ...fence, body: this.#code, isOneLine: true } : fence;
        this.found.requests.push({ fence: whole, slot, before: '', after: '', isInline: true });
      }
    }
  }

  /** Some site builders take a fence that follows a tag for code, and GitHub takes it for words. */
  #refuseFences(lines: string[], firstLine: number): void {
    for (const [i, text] of lines.entries()) {
      const fence = readFence(/^\s*(?:`{3,}|~{3,})(.*)/.exec(text)?.[1] ?? '', '', firstLine + i);
      if (fence) this.#refuse(fence, 'This fence is part of the HTML above it. Leave an empty line before it.');
    }
  }

  #refuse({ line = 0 }: Fence, why: string): void {
    this.found.faults.push({ line, why });
  }

  /** A comment reads as a fence does: its first line is the opening, and the rest the body. */
  #commentIn({ html, from }: Tag): Fence | undefined {
    const inside = html.slice('<!--'.length).replace(/-->$/, '');
    const skipped = inside.slice(0, inside.search(/\S|$/)).split('\n').length - 1;
    const [info, ...body] = inside.trim().split('\n');
    return this.#fenceOf(info, body.join('\n'), this.#lineAt(from) + 1 + skipped);
  }

  #fenceOf(info: string, body: string, line: number): Fence | undefined {
    const fence = readFence(info, body, line);
    const why = !fence && misspellingWarning(info);
    if (why) this.found.misspellings.push({ line, why });
    return fence;
  }

  #inlinePictureAt(from: number): Span {
    return { from, to: from + (INLINE_PICTURE.exec(this.#text.slice(from))?.[0].length ?? 0) };
  }

  /** All else on a written line may be the writer's own, such as a caption or a logo. */
  #ownPicturesOn(line: number): Span[] {
    const { from, to } = this.#lines[line];
    return [...this.#text.slice(from, to).matchAll(ANY_PICTURE)]
      .filter(([html]) => /^<picture>.*<\/picture>$|^<img (?!data-)/.test(html))
      .filter(([html]) => linksIn(html).length > 0 && linksIn(html).every(this.#isOwnLink))
      .map(({ 0: html, index }) => ({ from: from + index, to: from + index + html.length }));
  }

  /** A line that holds nothing of the writer's goes whole, with the ending that was put in before it. */
  #orphanAt(mark: number): Span[] {
    const line = this.#lineAt(mark);
    const { from, to } = this.#lines[line];
    const [picture, ...others] = this.#ownPicturesOn(line);
    if (!picture || others.length > 0) return [];
    const around = this.#text.slice(from, picture.from) + this.#text.slice(picture.to, to);
    if (around.replace(/^[\s>]*/, '') !== `${WRITTEN_PICTURE}<p></p>`)
      return [{ from: mark, to: mark + WRITTEN_PICTURE.length }, picture];
    return [line > 0 ? { from: this.#lines[line - 1].to, to } : { from, to: this.#lines[1]?.from ?? to }];
  }

  #lineAt(offset: number): number {
    return this.#lines.findLastIndex(({ from }) => from <= offset);
  }

  #endingNear(line: number): string {
    const ending = (at: number) =>
      this.#lines[at + 1] && this.#lines[at] && this.#text.slice(this.#lines[at].to, this.#lines[at + 1].from);
    return ending(line) || ending(line - 1) || '\n';
  }
}

function isLoneComment(tag: Tag | undefined, content: string): boolean {
  return (
    tag?.html.trim() === withoutOffsets(content).trim() && tag.html.startsWith('<!--') && tag.html !== WRITTEN_PICTURE
  );
}
