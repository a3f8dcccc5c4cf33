import { TurtleboardError } from '../../error.ts';
import type { Player } from '../../player/player.ts';
import { drawPicture } from '../../spec/draw-picture.ts';
import { lookOf } from '../../spec/look.ts';
import { checkThemes, type Themes } from '../../spec/named.ts';
import { specOf } from './attributes.ts';
import { showIn } from './showing.ts';
import { TEMPLATE } from './template.ts';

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
  /** Undefined while the element is off the page or its spec is bad. Each redraw makes a new one. */
  readonly player: Player | undefined;
}

declare global {
  interface HTMLElementTagNameMap {
    'turtle-board': TurtleBoardElement;
  }
}

/** Does nothing where there is no DOM, or a second time. */
export function defineElement(): void {
  if (typeof customElements === 'undefined' || customElements.get('turtle-board')) return;
  customElements.define('turtle-board', elementClass());
}

/** Made on demand, since only a page has an HTMLElement to extend. */
function elementClass(): CustomElementConstructor {
  return class extends HTMLElement implements TurtleBoardElement {
    readonly #root = this.attachShadow({ mode: 'open' });
    // observedAttributes would miss a misspelled key, and would redraw once for each of several changes.
    readonly #changes = new MutationObserver(() => this.#update());
    #themes: Themes = {};
    #shownSpec?: string;
    #showing?: AbortController;
    #player?: Player;

    constructor() {
      super();
      this.#root.innerHTML = TEMPLATE;
    }

    get themes(): Themes {
      return this.#themes;
    }

    set themes(themes: Themes) {
      checkThemes(themes);
      this.#themes = themes;
      this.#shownSpec = undefined;
      this.#update();
    }

    get player(): Player | undefined {
      this.#update();
      return this.#player;
    }

    connectedCallback(): void {
      // Themes that were set before the script loaded lie on the element itself, hiding the setter.
      if (Object.hasOwn(this, 'themes')) {
        this.#themes = this.themes;
        Reflect.deleteProperty(this, 'themes');
      }
      this.#changes.observe(this, { attributes: true });
      // The script that adds an element may set its attributes next.
      queueMicrotask(() => this.#update());
    }

    disconnectedCallback(): void {
      this.#changes.disconnect();
      this.#clear();
    }

    #clear(): void {
      this.#showing?.abort();
      this.#shownSpec = this.#showing = this.#player = undefined;
    }

    #update(): void {
      const spec = specOf(this);
      const text = JSON.stringify(spec);
      if (!this.isConnected || text === this.#shownSpec) return;
      this.#clear();
      this.#shownSpec = text;
      this.#showing = new AbortController();
      try {
        const drawing = drawPicture(spec, { themes: this.#themes });
        this.#say('');
        this.#player = showIn(this.#find('.frame'), drawing, lookOf(spec), this.#showing.signal);
      } catch (error) {
        this.#say(error instanceof Error ? error.message : String(error));
        if (!(error instanceof TurtleboardError)) reportError(error);
      }
    }

    #say(problem: string): void {
      Object.assign(this.#find('.error'), { textContent: problem, hidden: problem === '' });
    }

    #find(selector: string): HTMLElement {
      return this.#root.querySelector(selector) as HTMLElement;
    }
  };
}
