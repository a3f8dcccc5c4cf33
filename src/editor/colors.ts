import type { Completion } from '@codemirror/autocomplete';
import { syntaxTree } from '@codemirror/language';
import { Decoration, type DecorationSet, type EditorView, ViewPlugin, WidgetType } from '@codemirror/view';
import { colorsNamed } from 'culori/fn';
import { ROLES, spellColor } from '../drawing/color.ts';
import { flatOf, spellingOf } from '../drawing/paint.ts';
import { colorResolver } from '../drawing/palette.ts';
import { isColorPlace, textOf } from './syntax.ts';

/** The words that long names are made of. The turtle ignores spaces, and `light sea green` is easier to read. */
const LEADING = /^(light|dark|medium|pale|deep|hot|dim)(?=.)/;
const TRAILING = /(?<=[a-z])(blue|green|red|gray|white|pink|brown|yellow|purple|violet)$/;

export const COLOR_OPTIONS: Completion[] = [...Object.keys(colorsNamed), ...ROLES]
  .filter((name) => !name.includes('grey'))
  .map((name) => ({ label: name.replace(LEADING, '$1 ').replace(TRAILING, ' $1'), type: 'color' }));

/** The CSS color that the turtle would make of this text, if any. */
function cssColorOf(text: string): string | undefined {
  try {
    return spellingOf(colorResolver()(flatOf(spellColor(text, 'color'))));
  } catch {
    return undefined;
  }
}

function swatchOf(color = ''): HTMLElement {
  const swatch = Object.assign(document.createElement('span'), { className: 'code-swatch', ariaHidden: 'true' });
  swatch.style.backgroundColor = color;
  return swatch;
}

export const optionSwatch = {
  position: 20,
  render: ({ type, label }: Completion) => (type === 'color' ? swatchOf(cssColorOf(label)) : null),
};

class Swatch extends WidgetType {
  readonly color: string;

  constructor(color: string) {
    super();
    this.color = color;
  }

  override eq(other: Swatch): boolean {
    return other.color === this.color;
  }

  toDOM(): HTMLElement {
    return swatchOf(this.color);
  }
}

function swatchesIn({ state, viewport }: EditorView): DecorationSet {
  const found: ReturnType<Decoration['range']>[] = [];
  syntaxTree(state).iterate({
    from: viewport.from,
    to: viewport.to,
    enter({ name, node }) {
      if (name !== 'String' || node.to - node.from > 60) return;
      const text = textOf(state, node).slice(1, -1);
      // A token named 'Snow' and the text 'ink' are not colors.
      if (!isColorPlace(state, node) && (/^[A-Z]/.test(text) || ROLES.some((role) => role === text))) return;
      const color = cssColorOf(text);
      if (color) found.push(Decoration.widget({ widget: new Swatch(color), side: 1 }).range(node.from));
    },
  });
  return Decoration.set(found, true);
}

/** A small square of color before each string that names one. */
export const swatches = ViewPlugin.define(
  (view) => ({
    found: swatchesIn(view),
    update({ viewportChanged, state, startState }) {
      if (viewportChanged || syntaxTree(state) !== syntaxTree(startState)) this.found = swatchesIn(view);
    },
  }),
  { decorations: ({ found }) => found },
);
