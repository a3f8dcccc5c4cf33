import { withPage } from './page.js';

export const title = 'Playing, in Chromium';

const CASES = {
  game: 'A full game',
  scribble: '100,000 segments',
  removed: 'The same, after a remove of half',
  steps: '200 turtles, a step at a time',
  walks: '200 turtles, each on one long walk',
  coloredWalks: 'The same, each in its own color',
};

/** Runs in the page. */
async function timeFrames(name) {
  const scribble = (t) => {
    for (let i = 0; i < 1e5; i++) t.forward(4 + (i % 13)).left(20 + (i % 71) * 1.3);
  };
  const herd = (t) =>
    Array.from({ length: 200 }, (_, i) =>
      t
        .clone()
        .speed(0)
        .left(1.8 * i)
        .speed(10),
    );
  const colored = (t) => herd(t).map((each, i) => each.penColor(`hsl(${i * 1.8} 80% 40%)`));
  const step = (t, i) => t.forward(4 + (i % 13)).left(20 + (i % 71) * 1.3);
  const wander = (t) => () => Array.from({ length: 500 }, (_, i) => step(t, i));
  const programs = {
    scribble,
    removed(t) {
      const first = t.group(() => Array.from({ length: 5e4 }, (_, i) => step(t, i)));
      t.remove(first);
      for (let i = 0; i < 5e4; i++) step(t, i);
    },
    steps(t) {
      const turtles = colored(t);
      for (let i = 0; i < 500; i++) t.together(...turtles.map((each) => () => step(each, i)));
    },
    walks: (t) => t.together(...herd(t).map(wander)),
    coloredWalks: (t) => t.together(...colored(t).map(wander)),
  };
  const drawing =
    name === 'game'
      ? Turtleboard.drawGame(Turtleboard.fixedGames.fullBoard)
      : Turtleboard.draw(programs[name], { width: 800, height: 800, speed: 10 });
  paper.style.cssText = `width:${drawing.width}px;height:${drawing.height}px`;
  const player = Turtleboard.mount(paper, drawing, { animated: false });
  const context = paper.querySelector('canvas').getContext('2d');
  const seconds = Turtleboard.duration(drawing);
  function frameCost(from) {
    player.seek(from);
    context.getImageData(0, 0, 1, 1);
    const start = performance.now();
    for (let frame = 1; frame <= 480; frame++) {
      player.seek(from + frame / 60);
      context.getImageData(0, 0, 1, 1);
    }
    return (performance.now() - start) / 480;
  }
  const [early, late] = [0, seconds - 9].map((from) => Math.min(frameCost(from), frameCost(from), frameCost(from)));
  const ticks = [];
  player.seek(seconds - 4);
  player.on('time', () => ticks.push(performance.now()));
  player.play();
  await new Promise((resolve) => player.on('end', resolve));
  player.destroy();
  return { early, late, rate: Math.round(((ticks.length - 2) * 1000) / (ticks.at(-1) - ticks[1])) };
}

export const rows = () =>
  withPage(async (page) => {
    const rows = [];
    for (const [name, what] of Object.entries(CASES)) {
      const { early, late, rate } = await page.evaluate(timeFrames, name);
      rows.push(
        { what: `${what}: a late frame`, value: late, unit: ' ms' },
        { what: '  against an early one', value: late / early, unit: '×', atMost: 1.25 },
        { what: '  frames a second, in the last four seconds', value: rate, atLeast: 60 },
      );
    }
    return rows;
  });
