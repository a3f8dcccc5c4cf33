// Makes the HTML of the site's Learn page from docs/tutorial.md, with the plugin that any writer would use.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { fileURLToPath } from 'node:url';
import { classHighlighter, highlightCode } from '@lezer/highlight';
import { parser } from '@lezer/javascript';
import markdownit from 'markdown-it';

const MODULE = 'virtual:tutorial';
const root = new URL('..', import.meta.url);
const pathOf = (file) => fileURLToPath(new URL(file, root));
const TUTORIAL = pathOf('docs/tutorial.md');

export function tutorialPage() {
  return {
    name: 'tutorial-page',
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : undefined),
    async load(id) {
      if (id !== `\0${MODULE}`) return undefined;
      this.addWatchFile(TUTORIAL);
      // Fences of code are run by the built library, which `npm start` has not made.
      if (this.environment.mode === 'dev')
        execFileSync(process.execPath, ['scripts/build.js', 'library'], { cwd: root });
      const { default: turtleboard } = await import(new URL('dist/markdown-it.js', root).href);
      const markdown = markdownit({ html: true, highlight }).use(turtleboard, { code: true }).use(forTheSite);
      return withPictureFiles(markdown.render(readFileSync(TUTORIAL, 'utf8'), { path: TUTORIAL }));
    },
  };
}

const escapeHtml = markdownit().utils.escapeHtml;

function highlight(code) {
  let html = '';
  const add = (text, classes) => {
    html += classes ? `<span class="${classes}">${escapeHtml(text)}</span>` : escapeHtml(text);
  };
  highlightCode(code, parser.parse(code), classHighlighter, add, () => add('\n'));
  return html;
}

/** A quotation tells those who read the file how to get here. The site has no other page of the manual to link to. */
function forTheSite({ renderer: { rules } }) {
  rules.blockquote_open = () => '<blockquote hidden>';
  rules.link_open = () => '';
  rules.link_close = (tokens, at) => {
    const href = tokens.findLast(({ type }, i) => i < at && type === 'link_open').attrGet('href');
    return ` (<code>${escapeHtml(posix.join('docs', href.replace(/#.*/, '')))}</code> in the manual)`;
  };
}

/** A module that gives the HTML. The plugin does not draw comments, so their pictures are the files in docs/. */
function withPictureFiles(html) {
  const pieces = html.replace(/<!--.*?-->/gs, '').split(/\.\/(pictures\/[\w-]+\.svg)/);
  const imports = pieces.flatMap((piece, i) =>
    i % 2 ? `import picture${i} from ${JSON.stringify(`${pathOf(`docs/${piece}`)}?no-inline`)};` : [],
  );
  const text = pieces.map((piece, i) => (i % 2 ? `picture${i}` : JSON.stringify(piece)));
  return `${imports.join('\n')}\nexport default ${text.join(' + ')};`;
}
