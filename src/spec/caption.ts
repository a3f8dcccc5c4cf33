import { sceneOf, trusted } from '../drawing/parse.ts';
import type { Drawing } from '../drawing/scene.ts';
import { draw } from '../turtle/draw.ts';
import { label } from '../turtle/label.ts';
import type { Turtle } from '../turtle/turtle.ts';

const HEIGHT = 48;
const NARROWEST = 240;

/** The drawing on paper, above a few words. It plays and steps as before. */
export function withCaption(drawing: Drawing, caption: string | undefined): Drawing {
  if (!caption) return drawing;
  const scene = sceneOf(drawing, 'drawPicture');
  const [width, height] = [Math.max(scene.width, NARROWEST), scene.height + HEIGHT];
  // Its paper is left out, so that a spec's own background is behind both the picture and the words.
  const isOnPaper = scene.background?.kind === 'role' && scene.background.role === 'paper';
  const whole = scene.markers.length;
  // A drawing's one description is of the finished picture.
  const words = (step: number) => scene.steps?.[step] ?? (step < whole ? { ...scene, description: '' } : scene);

  function program(t: Turtle): void {
    t.penColor('muted').teleport(0, (HEIGHT - height) / 2 + 6);
    t.use(label, caption ?? '', { size: 20, width: width - 40, height: HEIGHT - 12 });
    t.together(
      () =>
        t.teleport(0, HEIGHT / 2).place(isOnPaper ? trusted({ ...scene, background: null }) : scene, { play: true }),
      ...scene.markers.map(
        ({ name, time }) =>
          () =>
            t.wait(time).marker(name),
      ),
    );
  }

  const description = (step: number) => `${caption}. ${words(step).description}`.trim();
  return draw(program, { width, height, background: 'paper', title: (step) => words(step).title, description });
}
