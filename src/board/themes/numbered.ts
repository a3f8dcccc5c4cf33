// A photocopy keeps only light and dark, so each token has its own mix of the two.

import { label } from '../../turtle/label.ts';
import type { Program } from '../../turtle/turtle.ts';
import type { Theme, Token } from '../theme.ts';

const [DARK, LIGHT] = ['#14202e', '#ffffff'];

function numeral(number: number, ground: string, badge: Program, face: string, ink: string): Token {
  return {
    name: `Token ${number}`,
    draw(t) {
      t.dot(150, ground).penUp();
      t.color(ink).fill(badge);
      t.local({ scale: 0.9 }, () => t.color(face).fill(badge));
      t.use(label, number, { size: 66, bold: true });
    },
  };
}

/**
 * A theme for answer keys: plain 1 to 4, which tell apart in black and white too.
 *
 * @example
 * toSVG(drawGame(randomGame(42), { theme: numbered }));
 */
export const numbered: Theme & { readonly tokens: readonly Token[] } = {
  title: 'Numbered',
  tokens: [
    numeral(1, '#ffd9d2', (t) => t.ellipse(82, 82), LIGHT, DARK),
    numeral(2, '#17407f', (t) => t.rectangle(78, 78, 12), '#17407f', LIGHT),
    numeral(3, '#bdeccd', (t) => t.polygon(6, 46), '#0d4d33', LIGHT),
    numeral(4, '#6b2077', (t) => t.rectangle(72, 72), LIGHT, DARK),
  ],
};
