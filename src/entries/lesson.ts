import type { TurtleCodeElement } from '../embed/lesson/host.ts';
import { defineTurtleCode } from '../embed/lesson/turtle-code.ts';

export type { CodeResult, TurtleCodeElement } from '../embed/lesson/host.ts';

declare global {
  interface HTMLElementTagNameMap {
    'turtle-code': TurtleCodeElement;
  }
}

// A bundle that is a classic script has no import.meta.
defineTurtleCode(import.meta.url ?? (globalThis.document?.currentScript as HTMLScriptElement | null)?.src);
