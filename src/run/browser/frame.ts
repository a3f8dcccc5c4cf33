/** A worker, and the line to it. */
export interface Runner {
  port: MessagePort;
  /** The first thing that it says, before it is given any code. It is undefined if the worker could not be started. */
  ready: Promise<unknown>;
  stop(): void;
}

/** What a frame's workers are made of. Each is handed `wasm`, which is compiled only once, and a copy of `data`. */
interface Kit {
  script?: string;
  wasm?: ArrayBuffer;
  data?: object;
}

/**
 * A worker made from a blob inherits this. No source here is an address, so there is nothing that it may ask for.
 * A script in a blob is one that the worker wrote itself, and could as well have given to `eval`.
 */
const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' blob:; worker-src blob:";

/** All that runs in the frame itself. It starts and stops workers, and listens to none of them. */
const PAGE = `<!doctype html><meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>
const workers = new Map();
let address, wasm, given;
onmessage = ({ source, data, ports }) => {
  if (source !== parent) return;
  if (data.script) address = URL.createObjectURL(new Blob([data.script], { type: 'text/javascript' }));
  if (data.wasm) wasm = WebAssembly.compile(data.wasm).catch(() => {});
  if (data.data) given = { ...given, ...data.data };
  if (data.start) {
    const worker = workers.set(data.start, new Worker(address)).get(data.start);
    Promise.resolve(wasm).then((wasm) => worker.postMessage({ ...given, wasm }, ports));
  }
  if (data.stop) workers.get(data.stop)?.terminate(), workers.delete(data.stop);
};
parent.postMessage('listening', '*');
</script>`;

/** In milliseconds from the frame's load. If its script has not spoken by then, the page's own policy has refused it. */
const LONGEST_SILENCE = 5000;

/** A hidden frame with an origin of its own, which its workers share: the page's storage is not theirs. */
export class Frame {
  readonly #element = document.createElement('iframe');
  readonly #isLoaded: Promise<boolean>;
  #started = 0;

  constructor(kit: Kit | Promise<Kit>) {
    const element = this.#element;
    element.setAttribute('sandbox', 'allow-scripts');
    Object.assign(element, { title: 'Where code is run', srcdoc: PAGE });
    element.style.display = 'none';
    const waiting = new AbortController();
    const loaded = new Promise((resolve, reject) => {
      addEventListener('message', ({ source }) => source === element.contentWindow && resolve(true), {
        signal: waiting.signal,
      });
      element.addEventListener('load', () => setTimeout(reject, LONGEST_SILENCE));
    }).finally(() => waiting.abort());
    document.body.append(element);
    this.#isLoaded = Promise.all([kit, loaded]).then(
      ([kit]) => this.#tell(kit),
      () => false,
    );
  }

  /** Adds to what later workers are handed. */
  give(data: object): void {
    this.#isLoaded.then(() => this.#tell({ data }));
  }

  start(): Runner {
    const id = ++this.#started;
    const { port1: port, port2 } = new MessageChannel();
    const ready = new Promise((resolve) => {
      port.onmessage = ({ data }) => resolve(data);
      this.#isLoaded.then((isLoaded) => (isLoaded && this.#tell({ start: id }, [port2])) || resolve(undefined));
    });
    const stop = (): void => {
      port.onmessage = null;
      port.close();
      this.#isLoaded.then(() => this.#tell({ stop: id }));
    };
    return { port, ready, stop };
  }

  remove(): void {
    this.#element.remove();
  }

  /** False if the frame is gone. Its origin has no name, so the message cannot be addressed to one. */
  #tell(message: object, ports: MessagePort[] = []): boolean {
    this.#element.contentWindow?.postMessage(message, '*', ports);
    return this.#element.contentWindow !== null;
  }
}
