import { drawGame, randomGame, toSVG } from 'turtleboard';
import { withPage } from './page.js';

export const title = 'Recording and painting, in Chromium ';

/** Runs in the page. Each way draws the same scribble, and reads a pixel back so that the painting has really happened. */
function timeEachWay() {
  const turn = (i) => 20 + (i % 71) * 1.3;
  const side = (i) => 4 + (i % 13);
  const flush = (canvas) => canvas.getContext('2d').getImageData(0, 0, 1, 1);
  function walk(count, lineTo) {
    let [x, y, heading] = [400, 400, 0];
    for (let i = 0; i < count; i++) {
      const [fromX, fromY] = [x, y];
      x += side(i) * Math.cos(heading);
      y -= side(i) * Math.sin(heading);
      heading += (turn(i) * Math.PI) / 180;
      lineTo(x, y, fromX, fromY);
    }
  }
  const ways = {
    turtle(count) {
      const program = (t) => {
        for (let i = 0; i < count; i++) t.forward(side(i)).left(turn(i));
      };
      const player = Turtleboard.mount(paper, Turtleboard.draw(program, { width: 800, height: 800 }));
      flush(paper.querySelector('canvas'));
      return player;
    },
    bare(count) {
      const canvas = paper.appendChild(Object.assign(document.createElement('canvas'), { width: 800, height: 800 }));
      const context = Object.assign(canvas.getContext('2d'), { lineCap: 'round', lineJoin: 'round' });
      context.moveTo(400, 400);
      walk(count, (x, y) => context.lineTo(x, y));
      context.stroke();
      flush(canvas);
      return { destroy: () => canvas.remove() };
    },
    nodes(count) {
      const stage = new Konva.Stage({ container: paper, width: 800, height: 800 });
      const layer = new Konva.Layer({ listening: false });
      walk(count, (...points) =>
        layer.add(new Konva.Line({ points, stroke: 'black', strokeWidth: 1, lineCap: 'round' })),
      );
      stage.add(layer);
      flush(paper.querySelector('canvas'));
      return stage;
    },
  };
  function best(way, count, runs = 5) {
    const times = Array.from({ length: runs }, () => {
      const start = performance.now();
      const made = ways[way](count);
      const time = performance.now() - start;
      if (way !== 'nodes') made.destroy();
      return time;
    });
    return Math.min(...times);
  }
  return {
    turtle: best('turtle', 1e5, 20),
    bare: best('bare', 1e5, 20),
    tenfold: best('turtle', 1e6),
    nodes: best('nodes', 1e5),
  };
}

export async function rows() {
  const { turtle, bare, nodes, tenfold } = await withPage((page) => page.evaluate(timeEachWay));
  const [svg, animated] = [false, true].map((animated) =>
    Buffer.byteLength(toSVG(drawGame(randomGame(1662)), { animated })),
  );
  return [
    { what: '100,000 segments', value: turtle, unit: ' ms' },
    { what: '  against the same path on the bare canvas', value: turtle / bare, unit: '×', atMost: 2 },
    { what: '  times faster than one Konva node per segment', value: nodes / turtle, unit: '×', atLeast: 3 },
    { what: '1,000,000 segments against 100,000', value: tenfold / turtle, unit: '×', atMost: 12 },
    { what: "A full board's SVG", value: svg / 1000, unit: ' KB', atMost: 60 },
    { what: '  animated', value: animated / 1000, unit: ' KB', atMost: 250 },
  ];
}
