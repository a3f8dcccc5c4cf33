// The part of <turtle-code> that every reader loads. It imports little, and leaves the rest to `live.tsx`.
import { fnv1a } from '../../text/fnv1a.ts';
import { addStyle, takeEarlyProperties } from '../custom-element.ts';
import { type CodeResult, codeIn, type Host, type Live, type TurtleCodeElement } from './host.ts';
import { CSS, TEMPLATE } from './template.ts';
import { describe, type Example, isBefore, pageKey, recall, save, type Work } from './work.ts';

const NOTICES = {
  changed: 'This example has changed since you edited it. Your code is still here, and Reset brings the new one.',
  kept: 'These are your saved changes. Press Run to see their picture.',
  reset: 'The example is as it was at first. Undo brings your code back.',
  unsaved: 'This browser is not saving your changes, so copy your code before you leave the page.',
  loading: 'Fetching the editor…',
  notLoaded: 'The editor did not load. Check the connection, and reload the page.',
};

/** Does nothing where there is no DOM, or a second time. `script` is the address that Python's folder is beside. */
export function defineTurtleCode(script?: string): void {
  if (typeof customElements === 'undefined' || customElements.get('turtle-code')) return;
  customElements.define('turtle-code', elementClass(script));
}

/** Made on demand, since only a page has an HTMLElement to extend. */
function elementClass(script?: string): CustomElementConstructor {
  return class TurtleCode extends HTMLElement implements TurtleCodeElement {
    static readonly #onPage = new Set<TurtleCode>();
    static #isReviewDue = false;

    static {
      // An example follows another tab, or its next save would put old code over that tab's work.
      addEventListener('storage', ({ key, newValue }) => {
        for (const element of TurtleCode.#onPage) {
          if (element.#place?.key === key) element.#begin(JSON.parse(newValue ?? 'null') ?? undefined);
        }
      });
    }

    readonly #root = this.attachShadow({ mode: 'open', slotAssignment: 'manual' });
    readonly #changes = new MutationObserver(() => TurtleCode.#reviewSoon());
    /** The example that is on show, and all those of its page. */
    #place?: { page: string; key: string; example: Example; examples: Example[] };
    /** The reader's, if it is not the writer's. */
    #code?: string;
    #beforeReset?: string;
    #solved?: number;
    #goal?: TurtleCodeElement['goal'];
    #live?: Live;

    constructor() {
      super();
      this.#root.innerHTML = TEMPLATE;
      this.#listen();
    }

    get code(): string {
      TurtleCode.#review();
      return this.#code ?? this.#original;
    }

    set code(code: string) {
      TurtleCode.#review();
      this.#edit(String(code));
    }

    get goal(): TurtleCodeElement['goal'] {
      if (this.dataset.goal) this.#goal ??= JSON.parse(this.dataset.goal);
      return this.#goal;
    }

    set goal(goal: TurtleCodeElement['goal']) {
      this.#goal = goal ?? undefined;
      this.#showGoal();
    }

    async run(): Promise<CodeResult> {
      TurtleCode.#review();
      const notice = this.#find('.notice');
      if (['', NOTICES.kept].includes(notice.textContent)) this.#tell(this.#live ? '' : NOTICES.loading);
      const live = await this.#load();
      if (notice.textContent === NOTICES.loading) this.#tell('');
      return live.run();
    }

    reset(): void {
      TurtleCode.#review();
      const code = this.#code;
      this.#live?.clear();
      if (code === undefined) return;
      this.#edit(this.#original, code);
    }

    connectedCallback(): void {
      addStyle(this.#root, CSS);
      TurtleCode.#onPage.add(this);
      this.#changes.observe(this, {
        subtree: true,
        childList: true,
        characterData: true,
        attributeFilter: ['data-goal'],
      });
      TurtleCode.#reviewSoon();
      // An early `code` is an edit, which needs the writer's code to have been read.
      queueMicrotask(() => takeEarlyProperties(this, ['code', 'goal']));
    }

    disconnectedCallback(): void {
      TurtleCode.#onPage.delete(this);
      this.#changes.disconnect();
      this.#live?.destroy();
      this.#live = undefined;
    }

    /** Stored work is handed out to all the examples at once, since each is known partly by the others. */
    static #reviewSoon(): void {
      TurtleCode.#isReviewDue = true;
      if (document.readyState === 'loading') document.addEventListener('readystatechange', TurtleCode.#review);
      else queueMicrotask(TurtleCode.#review);
    }

    static #review(): void {
      if (!TurtleCode.#isReviewDue) return;
      TurtleCode.#isReviewDue = false;
      const elements = [...TurtleCode.#onPage].sort((a, b) => (isBefore(a, b) ? -1 : 1));
      const [page, examples] = [pageKey(), elements.map((element) => element.#describe())];
      for (const [i, { key, work }] of recall(page, examples).entries()) {
        const [element, example] = [elements[i], examples[i]];
        const old = element.#place;
        const isSame = old?.page === page && old.example.marks.source === example.marks.source;
        element.#place = { page, key: isSame ? old.key : key, example, examples };
        if (isSame) continue;
        // A script may have set its code before putting it on the page.
        const early = old ? undefined : element.#code;
        if (old && element.dataset.goal) element.#goal = undefined;
        element.#begin(work);
        if (early !== undefined) element.#edit(early);
      }
    }

    #describe(): Example {
      const [code, picture] = this.#root.querySelectorAll('slot');
      const block = [...this.children].find((child) => child.matches('pre, :has(pre)'));
      code.assign(...(block ? [block] : []));
      picture.assign(...[...this.children].filter((child) => child !== block));
      return describe(this, this.getAttribute('language') ?? '', codeIn(this.querySelector('pre')), this.dataset.goal);
    }

    #begin(work: Work | undefined): void {
      const isChanged = work?.page[work.index].source !== this.#place?.example.marks.source;
      const code = work?.code === this.#original ? undefined : work?.code;
      [this.#code, this.#solved, this.#beforeReset] = [code, work?.solved, undefined];
      this.#tell(code === undefined ? '' : NOTICES[isChanged ? 'changed' : 'kept']);
      this.#showGoal();
    }

    get #original(): string {
      return this.#place?.example.original ?? codeIn(this.querySelector('pre'));
    }

    get #goalHash(): number {
      return fnv1a(this.dataset.goal ?? '');
    }

    #edit(code: string, beforeReset?: string): void {
      this.#code = code === this.#original ? undefined : code;
      this.#beforeReset = beforeReset;
      this.#tell(beforeReset === undefined ? '' : NOTICES.reset);
      this.#save();
    }

    #save(): void {
      this.#refresh();
      if (!this.#place) return;
      const { key, example, examples } = this.#place;
      const place = {
        original: example.original,
        page: examples.map(({ marks }) => marks),
        index: examples.indexOf(example),
      };
      if (!save(key, { code: this.#code, solved: this.#solved, ...place })) this.#tell(NOTICES.unsaved);
    }

    #refresh(): void {
      const code = this.#code ?? this.#original;
      const field = this.#find('textarea') as HTMLTextAreaElement;
      if (field.value !== code) field.value = code;
      this.#find('.readers').textContent = `${code}\n`;
      this.#find('.lesson').classList.toggle('is-edited', this.#code !== undefined);
      this.#find('.lesson').classList.toggle('is-exercise', this.dataset.goal !== undefined);
      this.#find('.undo').hidden = this.#beforeReset === undefined;
      this.#find('.tick').hidden = this.#solved !== this.#goalHash;
      this.#live?.refresh();
    }

    /** The plugins draw a goal into the writer's picture. One that a script has set is drawn here. */
    #showGoal(): void {
      this.#refresh();
      this.#live?.clear();
      if (this.#goal && !this.dataset.goal && this.#place && this.isConnected) this.#wake();
    }

    #tell(notice: string): void {
      const line = this.#find('.notice');
      if (line.textContent !== notice) line.textContent = notice;
    }

    #listen(): void {
      const field = this.#find('textarea') as HTMLTextAreaElement;
      const run = () => this.run().catch(console.warn);
      const actions = {
        '.run': run,
        '.stop': () => this.#live?.stop(),
        '.reset': () => this.reset(),
        '.undo': () => {
          this.#find('.reset').focus();
          this.#edit(this.#beforeReset ?? this.code);
        },
        '.writers': ({ target }: Event) => {
          // The reader may be copying the code, or using the site's own button for that.
          if (getSelection()?.isCollapsed === false || (target as Element).closest('button, a')) return;
          const offset = offsetOfCaret(this.querySelector('pre')) ?? field.value.length;
          field.focus({ preventScroll: true });
          field.setSelectionRange(offset, offset);
        },
      };
      for (const [selector, act] of Object.entries(actions)) this.#find(selector).addEventListener('click', act);
      field.addEventListener('input', () => this.#edit(field.value));
      // A pressed button must not move before it is let go, so a pointer's focus on one loads nothing.
      this.#root.addEventListener(
        'focusin',
        ({ target }) => (target as Element).matches(':focus-visible') && this.#wake(),
      );
      const onRunKey = (event: Event) => {
        const { key, ctrlKey, metaKey } = event as KeyboardEvent;
        if (key !== 'Enter' || !(ctrlKey || metaKey)) return;
        event.preventDefault();
        event.stopPropagation();
        run();
      };
      this.#root.addEventListener('keydown', onRunKey, { capture: true });
      // The page cannot see that the key is for a field, and would take / for its search, or an arrow for its next slide.
      for (const type of ['keydown', 'keypress', 'keyup']) {
        this.#root.addEventListener(type, (event) => {
          const isTyped = (event.target as Element).closest('.code, input') && (event as KeyboardEvent).key !== 'Tab';
          if (isTyped) event.stopPropagation();
        });
      }
    }

    #wake(): void {
      this.#load().catch(console.warn);
    }

    async #load(): Promise<Live> {
      const { connect } = await import('./live.tsx').catch((error) => {
        this.#tell(NOTICES.notLoaded);
        throw error;
      });
      this.#live ??= connect(this.#host());
      return this.#live;
    }

    #host(): Host {
      const field = this.#find('textarea') as HTMLTextAreaElement;
      return {
        element: this,
        root: this.#root,
        script,
        cursor: this.#root.activeElement === field ? field.selectionEnd : undefined,
        onSolved: () => {
          this.#solved = this.#goalHash;
          this.#save();
        },
      };
    }

    #find(selector: string): HTMLElement {
      return this.#root.querySelector(selector) as HTMLElement;
    }
  };
}

/** How many letters of a block lie before the place that was clicked. */
function offsetOfCaret(block: Element | null): number | undefined {
  const { anchorNode, anchorOffset } = getSelection() as Selection;
  if (!anchorNode || !block?.contains(anchorNode)) return undefined;
  const range = new Range();
  range.setStart(block, 0);
  range.setEnd(anchorNode, anchorOffset);
  return range.toString().length;
}
