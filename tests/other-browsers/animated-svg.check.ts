import { draw, drawGame, fixedGames, frameAt, toSVG } from 'turtleboard';
import { expect, test } from 'vitest';
import { colorAt, flatPixelsApart } from '../pixels.ts';
import { SCREEN, visitor } from './visit.ts';

const { open, run, screenshot } = visitor();

async function show(html) {
  await open('#/make24');
  await run((html) => {
    document.documentElement.innerHTML = `<body style="margin:0">${html}`;
  }, html);
}
const image = (svg) => `<img src="data:image/svg+xml,${encodeURIComponent(svg)}">`;
const colors = async () => {
  const shown = await screenshot();
  return [-300, 0, 300].map((x) => colorAt(shown, x, 0));
};

test('in an <img> a line grows, a group moves and a played drawing has its own clock', async () => {
  const blink = draw((t) => t.dot(40, 'blue').wait(0.3).dot(40, 'red').wait(0.1));
  const program = (t) => {
    t.teleport(-330, 0).penColor('lime').penSize(20).forward(60).teleport(0, 100);
    t.animate(
      t.group(() => t.dot(40, 'black')),
      { y: 0 },
      { seconds: 0.3 },
    );
    t.teleport(300, 0).place(blink, { play: true });
    // Were it not playing, it would show what comes after this.
    t.wait(3600).teleport(0, 0).dot(700, 'gray');
  };
  await show(image(toSVG(draw(program, { ...SCREEN, background: 'white', speed: 6 }), { animated: true })));
  await expect.poll(colors).toEqual(['#00ff00ff', '#000000ff', '#ff0000ff']);
});

async function holdAt(time) {
  const animations = document.getAnimations();
  for (const each of animations) each.pause();
  await Promise.all(animations.map((each) => each.ready));
  for (const each of animations) each.currentTime = time;
}

test('a game that plays once starts empty, and ends on the still picture', async () => {
  const game = drawGame(fixedGames.win);
  const shot = async (drawing) => show(toSVG(drawing)).then(screenshot);
  const [first, last] = [await shot(frameAt(game, 0)), await shot(game)];
  await show(toSVG(game, { animated: true, loop: false }));
  const apartAt = async (time, picture) => {
    await run(holdAt, time);
    return flatPixelsApart(await screenshot(), picture);
  };
  await expect.poll(() => apartAt(0, first)).toBeLessThanOrEqual(25);
  expect(await apartAt(0, last)).toBeGreaterThan(50_000);
  await expect.poll(() => apartAt(1e6, last)).toBeLessThanOrEqual(25);
});
