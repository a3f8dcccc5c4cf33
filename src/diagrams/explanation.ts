import type { Turtle } from '../turtle/turtle.ts';
import { measureText } from '../turtle/writing.ts';
import { type Figure, wrapped } from './figure.ts';
import { fadeIn } from './motion.ts';
import { BADGE, badge, FRAME_ROOM, result, resultSize } from './pieces.ts';
import type { Slip } from './slip.ts';
import type { Worked } from './working.ts';

const TEXT = { size: 26, bold: true };
const LEAST_WIDTH = 400;
const GAP = 26;

/** Sets a slip above the checker's sentence. That is led by what is at fault, or by the badge of the number that is. */
export function withExplanation(layOut: (worked: Worked) => Figure, worked: Worked, { message, strays }: Slip): Figure {
  const { box, program } = layOut({ ...worked, explain: (t, seconds) => fadeIn(t, spot, explanation, seconds) });
  const sizes = strays.map((value) => resultSize(value));
  const lead = sizes.reduce((sum, { width }) => sum + width + FRAME_ROOM, 0) || BADGE + 12;
  const sentence = wrapped(message.replaceAll('. ', '.\n'), Math.max(LEAST_WIDTH, box.right - box.left - lead), TEXT);
  const text = measureText(sentence, TEXT);
  const height = Math.max(text.height, ...sizes.map((size) => size.height));
  const middle = (box.left + box.right) / 2;
  const spot = { x: middle - (lead + text.width) / 2, y: box.bottom - GAP - height / 2 };

  function explanation(t: Turtle): void {
    let x = 0;
    for (const [i, value] of strays.entries()) {
      t.teleport(x + sizes[i].width / 2, 0).use(result, value, false);
      x += sizes[i].width + FRAME_ROOM;
    }
    if (strays.length === 0) t.teleport(BADGE / 2, (height - measureText('', TEXT).height) / 2).use(badge);
    t.penColor('ink')
      .teleport(lead, -text.height / 2)
      .write(sentence, TEXT);
  }
  const half = Math.max(box.right - box.left + FRAME_ROOM, lead + text.width) / 2;
  return { program, box: { ...box, left: middle - half, right: middle + half, bottom: spot.y - height / 2 } };
}
