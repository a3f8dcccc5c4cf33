import { label } from '../../turtle/label.ts';
import type { Turtle } from '../../turtle/turtle.ts';
import { measureText } from '../../turtle/writing.ts';
import { BOARD } from '../theme.ts';
import type { Metal } from './metals.ts';

interface Words {
  headline: string;
  note: string;
}

const ROOM = BOARD.width - 40;

/** A plate above the board, which tokens fall behind. A board with no legend has room for two lines of larger words. */
export function banner(t: Turtle, metal: Metal, words: Words, hasLegend: boolean): void {
  const height = hasLegend ? 38 : 80;
  t.local({ y: BOARD.height / 2 + 8 + height / 2 }, () => {
    t.penSize(2).color(metal.edge, metal.face);
    t.fill(() => t.rectangle(BOARD.width + 4, height, 10));
    t.penColor(metal.ink).use(hasLegend ? oneLine : twoLines, words);
  });
}

function oneLine(t: Turtle, { headline, note }: Words): void {
  const [bold, plain, gap] = [{ size: 25, bold: true }, { size: 19 }, 18];
  const noteWidth = measureText(note, plain).width;
  const width = Math.min(measureText(headline, bold).width, ROOM - noteWidth - gap);
  const left = -(width + gap + noteWidth) / 2;
  t.teleport(left, 0).use(label, headline, { ...bold, align: 'left', width });
  t.teleport(left + width + gap, -2).use(label, note, { ...plain, align: 'left' });
}

function twoLines(t: Turtle, { headline, note }: Words): void {
  t.teleport(0, 16).use(label, headline, { size: 38, bold: true, width: ROOM });
  t.teleport(0, -20).use(label, note, { size: 28, width: ROOM });
}
