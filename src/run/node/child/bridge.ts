// Runs inside the empty context, and gives it the few things that JavaScript has in every other place.
import clone from '@ungap/structured-clone';

/** The only functions of the process that the context holds. They take and give only text, numbers and its own objects. */
export interface Bridge {
  sendLine(line: string): void;
  receive(): Uint8Array | undefined;
  /** A script's value, or its syntax error as JSON. */
  evaluate(code: string, url: string): unknown;
  now(): number;
  fillRandomly(bytes: Uint8Array): void;
  encode(text: string, encoding: 'utf8' | 'base64' | 'latin1'): Uint8Array;
  decode(bytes: Uint8Array, label: string, fatal: boolean, ignoreBOM: boolean): string;
  toBase64(bytes: Uint8Array): string;
  setTimer(milliseconds: number, call: () => void): number;
  clearTimer(id: number): void;
  onStrayFaults(fail: (thrown: unknown) => void, stuck: () => unknown): void;
}

/** Adds those globals to the context, and gives a bridge that is safe to keep: not even what it throws is of the other side. */
export function installGlobals(outer: Bridge): Bridge {
  const { apply } = Reflect;
  const Refusal = TypeError;
  const sealed = Object.entries(outer).map(([name, call]) => [
    name,
    (...args: unknown[]) => {
      try {
        return apply(call, undefined, args);
      } catch (error) {
        throw new Refusal(`${(error as Error).message}`);
      }
    },
  ]);
  const bridge: Bridge = Object.fromEntries(sealed);
  Object.assign(globalThis, textCalls(bridge), timers(bridge), {
    self: globalThis,
    performance: { now: () => bridge.now() },
    crypto: {
      getRandomValues(array: ArrayBufferView) {
        bridge.fillRandomly(bytesOf(array));
        return array;
      },
    },
    queueMicrotask: (call: () => void) => void Promise.resolve().then(call),
    structuredClone: clone,
  });
  return bridge;
}

function bytesOf(given: ArrayBuffer | ArrayBufferView = new ArrayBuffer(0)): Uint8Array {
  return ArrayBuffer.isView(given)
    ? new Uint8Array(given.buffer, given.byteOffset, given.byteLength)
    : new Uint8Array(given);
}

function textCalls({ encode, decode, toBase64 }: Bridge): object {
  class TextEncoder {
    encode = (text = '') => encode(`${text}`, 'utf8');
    encodeInto(text: string, into: Uint8Array) {
      const bytes = this.encode(text);
      into.set(bytes);
      return { read: text.length, written: bytes.length };
    }
  }
  class TextDecoder {
    decode: (bytes?: ArrayBuffer | ArrayBufferView) => string;
    constructor(label = 'utf-8', { fatal = false, ignoreBOM = false } = {}) {
      this.decode = (bytes) => decode(bytesOf(bytes), `${label}`, !!fatal, !!ignoreBOM);
    }
  }
  return {
    TextEncoder,
    TextDecoder,
    atob: (text: string) => Array.from(encode(`${text}`, 'base64'), (byte) => String.fromCharCode(byte)).join(''),
    btoa: (text: string) => toBase64(encode(`${text}`, 'latin1')),
  };
}

function timers({ setTimer, clearTimer }: Bridge): object {
  const pending = new Map<number, number>();
  let count = 0;
  const setter =
    (repeats: boolean) =>
    (call: (...args: unknown[]) => void, milliseconds = 0, ...args: unknown[]) => {
      const id = ++count;
      const wait = () => pending.set(id, setTimer(Number(milliseconds), fire));
      const fire = (): void => {
        if (repeats) wait();
        else pending.delete(id);
        call(...args);
      };
      wait();
      return id;
    };
  const clear = (id: number): void => clearTimer(pending.get(id) ?? 0);
  return { setTimeout: setter(false), setInterval: setter(true), clearTimeout: clear, clearInterval: clear };
}
