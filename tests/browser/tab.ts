import { browser } from './chromium.ts';

/** Clean tabs, by the options that they were opened with. */
const idle = new Map<string, Tab[]>();

/** A page in a context of its own. It serves test after test, since a new one costs more than most tests do. */
export class Tab {
  #origins = new Set<string>();
  #isSpoiled = false;

  /** `script` runs before each document's own. The other options are Playwright's for a context. */
  static async take({ script = '', ...options }) {
    const key = JSON.stringify([script, options]);
    if (!idle.has(key)) idle.set(key, []);
    const shelf = idle.get(key);
    if (shelf.length > 0) return shelf.pop();
    const context = await browser.newContext(options);
    if (script) await context.addInitScript(script);
    return new Tab(await context.newPage(), shelf);
  }

  constructor(page, shelf) {
    Object.assign(this, { page, shelf, context: page.context() });
    this.context.on('request', (request) => this.#origins.add(new URL(request.url()).origin));
    // Nothing undoes these, so a tab that has had one is not used again.
    this.#spoilBy(page, ['addInitScript', 'route', 'exposeFunction', 'close']);
    this.#spoilBy(page.clock, ['install', 'setFixedTime', 'setSystemTime', 'pauseAt', 'fastForward', 'runFor']);
    this.#spoilBy(this.context, ['addInitScript', 'route', 'exposeFunction', 'setOffline', 'clearPermissions']);
  }

  #spoilBy(owner, names) {
    for (const name of names) {
      const call = owner[name].bind(owner);
      owner[name] = (...args) => {
        this.#isSpoiled = true;
        return call(...args);
      };
    }
  }

  /** Leaves nothing for the next test: no document, listener, storage or history. */
  async giveBack({ hasFailed }) {
    const { page, context } = this;
    if (hasFailed || this.#isSpoiled) return context.close();
    for (const other of context.pages()) if (other !== page) await other.close();
    // A page saves as it is left, so its storage is cleared afterwards.
    await page.goto('about:blank');
    for (const event of ['console', 'pageerror', 'download', 'request', 'dialog']) page.removeAllListeners(event);
    await page.mouse.move(-1, -1);
    this.session ??= await context.newCDPSession(page);
    this.#origins.delete('null');
    for (const origin of this.#origins) {
      await this.session.send('Storage.clearDataForOrigin', { origin, storageTypes: 'all' });
    }
    await this.session.send('Page.resetNavigationHistory');
    this.shelf.push(this);
  }
}
