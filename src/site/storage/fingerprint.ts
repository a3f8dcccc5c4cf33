import { fnv1a } from '../../text/fnv1a.ts';

/** Seven letters and digits that change when the text does. It finds accidents, not forgeries. */
export function fingerprint(text: string): string {
  return fnv1a(text).toString(36).padStart(7, '0');
}
