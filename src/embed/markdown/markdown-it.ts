import { escaped } from '../../render/svg/markup.ts';
import { checkPluginOptions, imageOf, isPictureFence, type PluginOptions } from './fence.ts';

// As much of markdown-it as is used here, so that users need no package of types.
interface Token {
  type: string;
  info: string;
  content: string;
  map: [number, number] | null;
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
}

type Render = (source: string, env?: Environment) => unknown;

interface MarkdownIt {
  core: { ruler: { push(name: string, rule: (state: State) => void): void } };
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

  // As a token of its own kind, a picture is out of reach of the plugins that highlight and wrap fences.
  md.core.ruler.push('turtleboard', ({ src, tokens, env }) => {
    const fences = tokens.filter(({ type, info }) => type === 'fence' && isPictureFence(info));
    if (fences.length === 0) return;
    const file = [env?.realPath, env?.path, env?.filePath, env?.page?.inputPath].find(isText);
    const linesCut = lineCount((env && sources.get(env)) ?? src) - lineCount(src);
    for (const token of fences) {
      const image = imageOf(
        token.content,
        { file, line: token.map ? linesCut + token.map[0] + 1 : undefined },
        options,
      );
      const attributes = Object.entries(image).map(([name, value]) => `${name}="${escaped(String(value))}"`);
      Object.assign(token, { type: 'turtleboard', content: `<p><img ${attributes.join(' ')} /></p>\n` });
    }
  });
  md.renderer.rules.turtleboard = (tokens, index) => tokens[index].content;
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
