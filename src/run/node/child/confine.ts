// All that runs in a confined child outside its empty context. The process may open no file and start nothing, but in
// most Nodes it may still use the network, so what keeps code in is that no object of this side ever reaches the other.
import { randomFillSync } from 'node:crypto';
import { constants, createContext } from 'node:vm';
import type { Bridge } from './bridge.ts';
import { evaluate, onStrayFaults, receive, sendLine } from './process.ts';

const context = createContext(constants.DONT_CONTEXTIFY, { codeGeneration: { strings: false } });
const { Uint8Array: Bytes, Error: ContextError } = context;

/** Node's own refusal would be an object of this side. */
function refuseImport(): never {
  throw new ContextError('Nothing can be imported here.');
}

const decoders = new Map<string, TextDecoder>();

const bridge: Bridge = {
  sendLine: (line) => sendLine(line),
  receive: () => receive((length) => new Bytes(length)),
  evaluate: (code, url) => evaluate(code, url, context, refuseImport),
  now: () => performance.now(),
  fillRandomly: (bytes) => void randomFillSync(bytes),
  encode(text, encoding) {
    const bytes = new Bytes(Buffer.byteLength(text, encoding));
    const view = Buffer.from(bufferOf.call(bytes));
    view.write(text, encoding);
    return bytes;
  },
  decode(bytes, label, fatal, ignoreBOM) {
    const key = `${label} ${fatal} ${ignoreBOM}`;
    if (!decoders.has(key)) decoders.set(key, new TextDecoder(label, { fatal, ignoreBOM }));
    return (decoders.get(key) as TextDecoder).decode(bytes);
  },
  toBase64: (bytes) => Buffer.copyBytesFrom(bytes).toString('base64'),
  setTimer: (milliseconds, call) => Number(setTimeout(() => call(), milliseconds)),
  clearTimer: (id) => clearTimeout(id),
  onStrayFaults: (fail, stuck) => onStrayFaults(fail, stuck),
};

const bufferOf = Object.getOwnPropertyDescriptor(Object.getPrototypeOf(Uint8Array.prototype), 'buffer')
  ?.get as () => ArrayBuffer;

const script = Buffer.from(receive() as Uint8Array).toString();
const { start } = evaluate(`(() => {${script}\n;return runner;})()`, 'runner.js', context, refuseImport) as {
  start(bridge: Bridge): void;
};
start(bridge);
