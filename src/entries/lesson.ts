import type { TurtleCodeElement } from '../embed/lesson/host.ts';
import { defineTurtleCode } from '../embed/lesson/turtle-code.ts';

export type { CodeResult, TurtleCodeElement } from '../embed/lesson/host.ts';

declare global {
  interface HTMLElementTagNameMap {
    'turtle-code': TurtleCodeElement;
  }
}

defineTurtleCode(import.meta.url);
