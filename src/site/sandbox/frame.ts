/** A worker, and the line to it. */
export interface Runner {
  port: MessagePort;
  /** False if it could not be started. */
  isReady: Promise<boolean>;
  stop(): void;
}

/** A worker made from a blob inherits this. No source here is an address, so there is nothing that it may ask for. */
const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval'; worker-src blob:";

/** All that runs in the frame itself. It starts and stops workers, and listens to none of them. */
const PAGE = `<!doctype html><meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>
const workers = new Map();
let address;
onmessage = ({ source, data, ports }) => {
  if (source !== parent) return;
  if (data.script) address = URL.createObjectURL(new Blob([data.script], { type: 'text/javascript' }));
  if (data.start) workers.set(data.start, new Worker(address)).get(data.start).postMessage(null, ports);
  if (data.stop) workers.get(data.stop)?.terminate(), workers.delete(data.stop);
};
</script>`;

/** A hidden frame with an origin of its own, which its workers share: the page's storage is not theirs. */
export class Frame {
  readonly #element = document.createElement('iframe');
  readonly #isLoaded: Promise<boolean>;
  #started = 0;

  constructor() {
    const element = this.#element;
    element.setAttribute('sandbox', 'allow-scripts');
    Object.assign(element, { title: 'Where code is run', srcdoc: PAGE });
    element.style.display = 'none';
    const loaded = new Promise((resolve) => element.addEventListener('load', resolve));
    document.body.append(element);
    this.#isLoaded = Promise.all([import('virtual:sandbox-worker'), loaded]).then(
      ([worker]) => this.#tell({ script: worker.default }),
      () => false,
    );
  }

  start(): Runner {
    const id = ++this.#started;
    const { port1: port, port2 } = new MessageChannel();
    const isReady = new Promise<boolean>((resolve) => {
      port.onmessage = () => resolve(true);
      this.#isLoaded.then((isLoaded) => (isLoaded && this.#tell({ start: id }, [port2])) || resolve(false));
    });
    const stop = (): void => {
      port.onmessage = null;
      port.close();
      this.#isLoaded.then(() => this.#tell({ stop: id }));
    };
    return { port, isReady, stop };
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
