import { withPage } from './page.js';

export const title = 'A live turtle, in Chromium';

const CASES = {
  cleared: { what: 'clear() and 30 filled shapes', frames: 100_000 },
  animated: { what: '30 moving groups, a score and a marker', frames: 25_000 },
};

/** Runs in the page. Gives a function that plays so many more frames, and says what each cost. */
function newGame(name) {
  const element = document.body.appendChild(document.createElement('div'));
  element.style.width = '400px';
  const t = Turtleboard.turtleOn(element, { width: 400, height: 300, background: 'paper', speed: 0 }).fillColor('gold');
  const context = element.querySelector('canvas').getContext('2d');
  const shape = (t) => t.fill(() => t.polygon(4, 12));
  const twin = t.clone();
  const places = (frame) => Array.from({ length: 30 }, (_, i) => [((frame + 37 * i) % 360) - 180, 9 * i - 135]);
  const groups = name === 'animated' && places(0).map(() => twin.group(shape));
  let frame = 0;
  return (frames) => {
    const start = performance.now();
    for (const last = frame + frames; frame < last; frame++) {
      t.clear();
      for (const [i, [x, y]] of places(frame).entries()) {
        if (groups) t.animate(groups[i], { x, y }, { seconds: 0 });
        else t.teleport(x, y).use(shape);
      }
      if (groups)
        t.write(`Score ${1e6 + frame}`)
          .marker('frame')
          .wait(1 / 60);
      // Asking for the player paints what is new, and a seek stands in for the wait.
      if (t.player.playing) t.player.seek(frame / 60);
      context.getImageData(0, 0, 1, 1);
    }
    return (performance.now() - start) / frames;
  };
}

async function measure(page, name) {
  const { what, frames } = CASES[name];
  const session = await page.context().newCDPSession(page);
  const start = () => page.evaluateHandle(newGame, name);
  const play = (game, frames) => game.evaluate((play, frames) => play(frames), frames);
  /** The most that is held at any of five moments, since it rises and falls between one forgetting and the next. */
  async function heap(game) {
    let most = 0;
    for (let i = 0; i < 5; i++) {
      await play(game, 200);
      await session.send('HeapProfiler.collectGarbage');
      most = Math.max(most, (await session.send('Runtime.getHeapUsage')).usedSize / 1e6);
    }
    return most;
  }
  const old = await start();
  await play(old, 9000);
  const earlyHeap = await heap(old);
  await play(old, frames - 11_000);
  const lateHeap = await heap(old);
  // A new game and the old one take turns, so that a busy moment on the computer slows both.
  let [early, late] = [Infinity, Infinity];
  for (let i = 0; i < 5; i++) {
    early = Math.min(early, await play(await start(), 1000));
    late = Math.min(late, await play(old, 1000));
  }
  return [
    { what: `${what}: frame ${frames.toLocaleString('en')}`, value: late, unit: ' ms' },
    { what: '  against an early one', value: late / early, unit: '×', atMost: 1.25 },
    { what: '  the heap', value: lateHeap, unit: ' MB' },
    { what: '  against that at frame 10,000', value: lateHeap / earlyHeap, unit: '×', atMost: 1.25 },
  ];
}

export async function rows() {
  const rows = [];
  for (const name of Object.keys(CASES)) rows.push(...(await withPage((page) => measure(page, name))));
  return rows;
}
