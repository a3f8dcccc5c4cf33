import { draw } from '../../turtle/draw.ts';
import type { Turtle } from '../../turtle/turtle.ts';

export type Mood = 'friendly' | 'thinking' | 'delighted';

const OUTLINE = '#1c2b3a';
const SHELL = '#eef4f8';
const SCREEN = '#173544';
const GLOW = '#8ff0e4';
const BLUSH = '#ff9d8a';

/** Rachel is a robot. Her backdrop takes the palette's accent. */
export function drawRachel(mood: Mood) {
  return draw(
    (t) => {
      t.penColor('accent').dot(100);
      t.penSize(2.5);
      t.local({ y: -6, heading: mood === 'thinking' ? 8 : 0 }, () => {
        t.local({ y: 24 }, antenna);
        for (const x of [-34, 34]) t.local({ x }, ear);
        t.color(OUTLINE, SHELL).fill(() => t.rectangle(66, 54, 20));
        t.color(SCREEN, SCREEN).fill(() => t.rectangle(50, 37, 13));
        for (const x of [-11, 11]) t.local({ x, y: 4 }, () => eye(t, mood));
        for (const x of [-18, 18]) t.local({ x, y: -6 }, () => t.penColor(BLUSH).dot(6.5));
        t.local({ y: -6 }, () => mouth(t, mood));
      });
    },
    { width: 100, height: 100, title: 'Rachel, a smiling robot' },
  );
}

function antenna(t: Turtle) {
  t.penColor(OUTLINE).goto(0, 15);
  t.color(OUTLINE, '#ffc94a').fill(() => t.ellipse(11, 11));
}

function ear(t: Turtle) {
  t.color(OUTLINE, BLUSH).fill(() => t.rectangle(12, 20, 5));
}

function eye(t: Turtle, mood: Mood) {
  t.penColor(GLOW).penSize(3);
  if (mood === 'delighted') {
    t.teleport(4.5, -2).setHeading(90).circle(4.5, 180);
    return;
  }
  t.dot(11);
  t.teleport(mood === 'thinking' ? 1.5 : 0, mood === 'thinking' ? 1.8 : 0);
  t.penColor(SCREEN).dot(5);
}

function mouth(t: Turtle, mood: Mood) {
  const half = mood === 'thinking' ? 4 : 7;
  t.color(GLOW, GLOW).teleport(-half, -1);
  if (mood === 'delighted') t.fill(() => t.curveTo(half, -1, [0, -13]).goto(-half, -1));
  else t.curveTo(half, -1, [0, -half - 2]);
}
