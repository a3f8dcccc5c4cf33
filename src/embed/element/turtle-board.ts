// biome-ignore-all lint/suspicious/noTsIgnore: the errors are there only in a project without React's types.
import type { PagePalette } from '../../drawing/palette.ts';
import type { Drawing } from '../../drawing/scene.ts';
import { TurtleboardError } from '../../error.ts';
import type { Player } from '../../player/player.ts';
import { displayOptionsOf } from '../../spec/display.ts';
import { drawPicture } from '../../spec/draw-picture.ts';
import type { PictureSpec, SpecKey } from '../../spec/keys.ts';
import { checkDrawings, checkThemes, type Drawings, type Themes } from '../../spec/named.ts';
import { flagAt } from '../../spec/values.ts';
import { addStyle, takeEarlyProperties } from '../custom-element.ts';
import { showDrawing } from './show-drawing.ts';
import { CSS, TEMPLATE } from './template.ts';

/**
 * `<turtle-board>`, whose attributes are a picture spec.
 *
 * @example
 * const board: TurtleBoardElement | null = document.querySelector('turtle-board');
 * board?.player?.step(1);
 */
export interface TurtleBoardElement extends HTMLElement {
  /** The themes that its `theme` attribute may name. Setting them redraws. */
  themes: Themes;
  /** The programs and drawings that its `drawing` attribute may name. Setting them redraws. */
  drawings: Drawings;
  /** A name, which is the `palette` attribute, or colors of your own: one palette, or `{ light, dark }`. */
  palette: PagePalette | undefined;
  /** Each of these six is its attribute, and undefined without one. */
  animated?: boolean;
  loop?: boolean;
  outcome?: boolean;
  legend?: boolean;
  stopAtWin?: boolean;
  slip?: boolean;
  /** Undefined while the element is off the page or its spec is bad. Each redraw makes a new one. */
  readonly player: Player | undefined;
}

declare global {
  interface HTMLElementTagNameMap {
    'turtle-board': TurtleBoardElement;
  }
}

type ReactProps = Omit<PictureSpec, 'palette' | 'moves' | 'difficulty' | 'working'> &
  Partial<Pick<TurtleBoardElement, 'themes' | 'drawings'>> &
  // These become attributes, which hold only text.
  Partial<Record<'moves' | 'difficulty' | 'working' | 'class', string>> & { palette?: PagePalette };

// Only comments of the doc kind are copied to the published types.
/** @ts-ignore */
declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      /** @ts-ignore */
      'turtle-board': ReactProps & DetailedHTMLProps<HTMLAttributes<TurtleBoardElement>, TurtleBoardElement>;
    }
  }
}

/** Does nothing where there is no DOM, or a second time. */
export function defineElement(): void {
  if (typeof customElements === 'undefined' || customElements.get('turtle-board')) return;
  const Board = elementClass();
  addFlagProperties(Board.prototype);
  customElements.define('turtle-board', Board);
}

/** Made on demand, since only a page has an HTMLElement to extend. */
function elementClass(): CustomElementConstructor {
  return class extends HTMLElement implements TurtleBoardElement {
    readonly #root = this.attachShadow({ mode: 'open' });
    // observedAttributes would miss a misspelled key, and would redraw once for each of several changes.
    readonly #changes = new MutationObserver(() => this.#update());
    #themes: Themes = {};
    #drawings: Drawings = {};
    #palette?: PagePalette;
    #isOnPage = false;
    #shownSpec?: string;
    #drawing?: Drawing;
    #showing?: AbortController;
    #player?: Player;

    constructor() {
      super();
      this.#root.innerHTML = TEMPLATE;
    }

    get themes(): Themes {
      return this.#themes;
    }

    set themes(themes: Themes | undefined) {
      checkThemes(themes ?? {});
      this.#themes = themes ?? {};
      this.#update(true);
    }

    get drawings(): Drawings {
      return this.#drawings;
    }

    set drawings(drawings: Drawings | undefined) {
      checkDrawings(drawings ?? {});
      this.#drawings = drawings ?? {};
      this.#update(true);
    }

    get palette(): PagePalette | undefined {
      return this.#palette ?? (this.getAttribute('palette') as PagePalette | null) ?? undefined;
    }

    set palette(palette: PagePalette | undefined) {
      this.#palette = typeof palette === 'string' ? undefined : palette;
      if (typeof palette === 'string') this.setAttribute('palette', palette);
      else this.removeAttribute('palette');
      this.#update();
    }

    get player(): Player | undefined {
      this.#update();
      return this.#player;
    }

    connectedCallback(): void {
      addStyle(this.#root, CSS);
      this.#takeEarlyProperties();
      this.#isOnPage = true;
      this.#changes.observe(this, { attributes: true });
      // The script that adds an element may set its attributes next.
      queueMicrotask(() => this.#update());
    }

    disconnectedCallback(): void {
      this.#isOnPage = false;
      this.#changes.disconnect();
      this.#clear();
    }

    #takeEarlyProperties(): void {
      takeEarlyProperties(this, ['themes', 'drawings', 'palette', ...Object.keys(FLAG_PROPERTIES)], (name, value) => {
        // Their setters would throw, with nobody there to catch it. Drawing shows the fault.
        if (name === 'themes') this.#themes = value as Themes;
        else if (name === 'drawings') this.#drawings = value as Drawings;
        else Reflect.set(this, name, value);
      });
    }

    #clear(): void {
      this.#showing?.abort();
      this.#shownSpec = this.#drawing = this.#showing = this.#player = undefined;
    }

    /** `isRenamed` says that a name in the spec may now mean something else. */
    #update(isRenamed = false): void {
      const spec = specOf(this);
      const text = JSON.stringify([spec, this.#palette]);
      const isSameSpec = text === this.#shownSpec;
      if (!this.#isOnPage || (isSameSpec && !isRenamed)) return;
      try {
        const drawing = drawPicture(spec, { themes: this.#themes, drawings: this.#drawings });
        // React sets a new `{{ flower }}` at every render, which must not start the same picture again.
        if (isSameSpec && JSON.stringify(drawing) === JSON.stringify(this.#drawing)) return;
        this.#clear();
        this.#showError('');
        this.#showing = new AbortController();
        const palette = this.#palette ?? 'auto';
        this.#player = showDrawing(
          this.#find('.frame'),
          drawing,
          displayOptionsOf(spec),
          palette,
          this.#showing.signal,
        );
        this.#drawing = drawing;
      } catch (error) {
        this.#clear();
        this.#showError(error instanceof Error ? error.message : String(error));
        if (!(error instanceof TurtleboardError)) reportError(error);
      }
      this.#shownSpec = text;
    }

    #showError(problem: string): void {
      Object.assign(this.#find('.error'), { textContent: problem, hidden: problem === '' });
    }

    #find(selector: string): HTMLElement {
      return this.#root.querySelector(selector) as HTMLElement;
    }
  };
}

const GLOBAL_ATTRIBUTES = new Set(
  `accesskey autocapitalize autocorrect autofocus class contenteditable dir draggable enterkeyhint exportparts hidden id
  inert inputmode is lang name nonce part popover role slot spellcheck style tabindex title translate writingsuggestions
  xmlns`.split(/\s+/),
);

/** Microdata, event handlers, and the marks that frameworks leave. */
const NOT_OURS = /^(data-|aria-|item|on|_|@|v-|x-|hx-|ng-)|:/;

/** Every other attribute is taken for a key, so that a misspelled one is reported. */
export function specOf(element: Element): PictureSpec {
  const ours = [...element.attributes].filter(({ name }) => !GLOBAL_ATTRIBUTES.has(name) && !NOT_OURS.test(name));
  return Object.fromEntries(ours.map(({ name, value }) => [name, value]));
}

/** The attribute behind each property. */
const FLAG_PROPERTIES = {
  animated: 'animated',
  loop: 'loop',
  outcome: 'outcome',
  legend: 'legend',
  stopAtWin: 'stop-at-win',
  slip: 'slip',
} as const satisfies Record<string, SpecKey>;

/** React 19 takes `loop={false}` to mean "no attribute", which is yes, unless the element has a property to set. */
function addFlagProperties(prototype: HTMLElement): void {
  for (const [property, key] of Object.entries(FLAG_PROPERTIES)) {
    Object.defineProperty(prototype, property, {
      configurable: true,
      get(this: HTMLElement): boolean | undefined {
        try {
          return flagAt({ [key]: this.getAttribute(key) ?? undefined }, key);
        } catch {
          // The element is showing what is wrong with it.
          return undefined;
        }
      },
      set(this: HTMLElement, value: unknown): void {
        if (value === undefined || value === null) this.removeAttribute(key);
        else this.setAttribute(key, value === true ? '' : String(value));
      },
    });
  }
}
