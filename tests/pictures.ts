import { draw, drawGame, drawToken, fixedGames, frameAt, reef } from 'turtleboard';
import { drawExport } from '../src/embed/draw-export.ts';

const examples = import.meta.glob('../examples/*.ts', { eager: true });
const enlarged = (drawing, scale) =>
  draw((t) => t.local({ scale }, () => t.place(drawing)), {
    width: drawing.width * scale,
    height: drawing.height * scale,
  });

function midFall() {
  const game = drawGame(fixedGames.win);
  return frameAt(game, game.markers[8].time + 0.26);
}

/** Every picture that has a snapshot, by the snapshot's name. */
export const pictures = {
  ...Object.fromEntries(
    reef.tokens.map((token) => [
      `token-${token.name.toLowerCase().replace(' ', '-')}`,
      () => enlarged(drawToken(token), 3),
    ]),
  ),
  'board-empty': () => drawGame(fixedGames.empty),
  'board-full': () => drawGame(fixedGames.fullBoard),
  'board-win': () => drawGame(fixedGames.win),
  'board-tie': () => drawGame(fixedGames.tie),
  'board-mid-fall': midFall,
  'board-dark': () => drawGame(fixedGames.oneOfEach, { outcome: false, caption: 'Żółć & “naïve” <tokens>' }),
  ...Object.fromEntries(
    Object.entries(examples)
      .filter(([, file]) => file.default)
      .map(([path, file]) => [`example-${/([\w-]+)\.ts$/.exec(path)[1]}`, () => drawExport(file.default)]),
  ),
};

export const paletteFor = (name) => (name.endsWith('-dark') ? 'dark' : 'light');
