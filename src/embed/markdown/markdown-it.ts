import { escaped } from '../../render/svg/markup.ts';
import { misspellingWarning, readFence, WRITTEN_PICTURE } from './fence.ts';
import { checkPluginOptions, type Image, type PluginOptions, partsOf, warn } from './plugin.ts';

// As much of markdown-it as is used here, so that users need no package of types.
interface Token {
  type: string;
  info: string;
  content: string;
  map: [number, number] | null;
  children: Token[] | null;
}

/** Where site generators put the file's name. */
interface Environment {
  realPath?: unknown;
  path?: unknown;
  filePath?: unknown;
  page?: { inputPath?: unknown };
}

interface State {
  src: string;
  tokens: Token[];
  env?: Environment;
  Token: new (type: string, tag: string, nesting: 0) => Token;
}

type Rule = (state: State) => void;
type Render = (source: string, env?: Environment) => unknown;

interface MarkdownIt {
  core: { ruler: { push(name: string, rule: Rule): void; before(other: string, name: string, rule: Rule): void } };
  renderer: { rules: Record<string, (tokens: Token[], index: number) => string> };
  render: Render;
  renderAsync?: Render;
}

/**
 * A markdown-it plugin that turns each `turtleboard` fence into an `<img>`. A bad spec throws, with its file and line.
 *
 * @example
 * markdownit().use(turtleboard, { themes: { space } }).render(text, { path: 'lesson.md' });
 */
export function markdownItTurtleboard(markdownIt: object, options: PluginOptions = {}): void {
  checkPluginOptions(options);
  const md = markdownIt as MarkdownIt;
  const sources = watchSources(md);

  // markdown-it takes a byte-order mark for text, which hides a fence on the first line.
  md.core.ruler.before('block', 'turtleboard-mark', (state) => {
    state.src = state.src.replace(/^\ufeff/, '');
  });
  md.core.ruler.push('turtleboard', (state) =>
    drawFences(state, (state.env && sources.get(state.env)) ?? state.src, options),
  );
  md.renderer.rules.turtleboard = (tokens, index) => tokens[index].content;
}

/** As a token of its own kind, a picture is out of reach of the plugins that highlight and wrap fences. */
function drawFences(state: State, source: string, options: PluginOptions): void {
  const { src, tokens, env } = state;
  const fences = tokens.filter(({ type }) => type === 'fence');
  if (fences.length === 0) return;
  const linesCut = lineCount(source) - lineCount(src);
  const lineOf = ({ map }: Token) => (map ? linesCut + map[0] + 1 : undefined);
  const file = [env?.realPath, env?.path, env?.filePath, env?.page?.inputPath].find(isText);
  const document = { file, blocks: fences.map((token) => ({ body: token.content, line: lineOf(token) })) };
  for (const token of fences) {
    const at = tokens.indexOf(token);
    const tab = tabAt(tokens, at);
    const fence = readFence(token.info, token.content, lineOf(token));
    if (!fence) {
      warn(misspellingWarning(token.info), document, lineOf(token));
      continue;
    }
    const [labeling = '', label = 'picture'] = (tab && /\[(.*)\]/.exec(fence.highlighting)) ?? [];
    const { image, lesson } = partsOf(
      { ...fence, highlighting: fence.highlighting.replace(labeling, '').trim() },
      document,
      options,
    );
    if (fence.language) token.info = `${fence.language} ${fence.highlighting}`.trim();
    if (!image && !lesson) continue;
    const html = (content: string, type = 'turtleboard') =>
      Object.assign(new state.Token(type, '', 0), { content, block: true, map: token.map });
    const shown = [...(fence.language ? [token] : []), ...(image ? [html(markupOf(image))] : [])];
    if (lesson) {
      // Without v-pre, Vue would look for a component of this name.
      shown.unshift(html(`<turtle-code v-pre ${attributesOf(lesson)}>\n`));
      shown.push(html('</turtle-code>\n'));
    }
    if (tab) {
      const opening = `<div class="vp-block${tab === 'first' ? ' active' : ''}"`;
      // VitePress takes a tab's label from its code, or else from a block of HTML. It hides code that is not "active".
      if (!fence.language) shown.unshift(html(`${opening} data-title="${escaped(label)}">`, 'html_block'));
      else shown.unshift(html(`${opening} style="padding-top:0">`));
      if (tab === 'later') token.info += ' active';
      shown.push(html('</div>\n'));
    }
    dropWritten(tokens, at + 1);
    tokens.splice(at, 1, ...shown);
  }
}

function attributesOf(values: object): string {
  return Object.entries(values)
    .map(([name, value]) => `${name}="${escaped(String(value))}"`)
    .join(' ');
}

function markupOf({ attributes, printed }: Image): string {
  const img = `<img ${attributesOf(attributes)} />`;
  return `<p>${printed ? `<picture><source media="print" srcset="${printed}" />${img}</picture>` : img}</p>\n`;
}

/** In a VitePress code group each element is a tab, so a fence and its picture must be one element. */
function tabAt(tokens: Token[], at: number): 'first' | 'later' | undefined {
  const edge = tokens.findLastIndex(({ type }, i) => i < at && type.startsWith('container_code-group'));
  if (!tokens[edge]?.type.endsWith('open')) return undefined;
  return edge === at - 1 ? 'first' : 'later';
}

/** Takes out the command's line. Where HTML is turned off, that is the first line of a paragraph. */
function dropWritten(tokens: Token[], at: number): void {
  const isParagraph = tokens[at]?.type === 'paragraph_open';
  const token = tokens[isParagraph ? at + 1 : at];
  if (
    token?.type === 'fence' ||
    token?.type === 'code_block' ||
    !token?.content.trimStart().startsWith(WRITTEN_PICTURE)
  )
    return;
  const lineEnd = token.children?.findIndex(({ type }) => type.endsWith('break')) ?? -1;
  if (lineEnd >= 0) token.children?.splice(0, lineEnd + 1);
  else tokens.splice(at, isParagraph ? 3 : 1);
}

const isText = (value: unknown) => typeof value === 'string';
const lineCount = (text: string) => text.split(/\r\n?|\n/).length;

/** VitePress cuts the front matter off before parsing, so true line numbers need the text that it was handed. */
function watchSources(md: MarkdownIt): WeakMap<Environment, string> {
  const sources = new WeakMap<Environment, string>();
  for (const name of ['render', 'renderAsync'] as const) {
    const render = md[name];
    if (!render) continue;
    md[name] = (source, env) => {
      if (typeof env !== 'object' || env === null || sources.has(env)) return render.call(md, source, env);
      sources.set(env, source);
      try {
        return render.call(md, source, env);
      } finally {
        sources.delete(env);
      }
    };
  }
  return sources;
}
