import { spellingOf } from '../../drawing/paint.ts';
import { type Palette, settler } from '../../drawing/palette.ts';

/** No call gives the scheme in use, or tells of a change. The probe's light-dark() color and its transition do both. */
export function schemeAt(probe: HTMLElement): 'light' | 'dark' {
  return getComputedStyle(probe).color === 'rgb(255, 255, 255)' ? 'dark' : 'light';
}

/** Gives the frame and its controls the picture's own colors. */
export function colorFrame(frame: HTMLElement, bar: HTMLElement, palette: Palette): void {
  const settle = settler(palette);
  for (const role of ['paper', 'ink', 'accent'] as const) {
    frame.style.setProperty(`--turtle-${role}`, spellingOf(settle({ kind: 'role', role })));
  }
  // The browser paints the slider's track. The pen is black only on light paper.
  bar.style.colorScheme = settle({ kind: 'role', role: 'pen' }).rgb === '#000000' ? 'light' : 'dark';
}
