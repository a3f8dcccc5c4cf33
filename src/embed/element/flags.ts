import type { SpecKey } from '../../spec/keys.ts';
import { flagAt } from '../../spec/values.ts';

/** The attribute behind each property. */
export const FLAG_PROPERTIES = {
  animated: 'animated',
  loop: 'loop',
  outcome: 'outcome',
  legend: 'legend',
  stopAtWin: 'stop-at-win',
} as const satisfies Record<string, SpecKey>;

/** React 19 takes `loop={false}` to mean "no attribute", which is yes, unless the element has a property to set. */
export function addFlagProperties(prototype: HTMLElement): void {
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
