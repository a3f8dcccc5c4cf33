/** @module-tag slow */
import { describe, expect, test } from 'vitest';
import { boundsOf } from '../../src/drawing/bounds.ts';
import { frameAt } from '../../src/drawing/frame.ts';
import { viewOf } from '../../src/drawing/parts.ts';
import { everyNode } from '../../src/drawing/scene.ts';
import { colorAt, pixelsApart, render } from '../pixels.ts';
import { python, turtle } from './python.ts';

const [RED, WHITE] = ['#ff0000ff', '#ffffffff'];
const colorThen = async (drawing, time, x, y) => colorAt(await render(frameAt(drawing, time)), x, y);
const kindsIn = (drawing, kind) => everyNode(drawing.nodes).filter((node) => node.kind === kind);

describe('the view', () => {
  test('is the window that was set up, in pixels or in shares of the screen', async () => {
    const { drawing } = await turtle("setup(1250.0, 701); title('Mine'); bgcolor('red'); ht()");
    expect([drawing.width, drawing.height, drawing.title]).toEqual([1250, 701, 'Mine']);
    expect(Object.values(viewOf(drawing)).every(Number.isInteger)).toBe(true);
    expect(colorAt(await render(drawing), 600, 300)).toBe(RED);
    expect((await turtle('setup(0.25, 1.0)')).drawing).toMatchObject({ width: 400, height: 1200 });
  });

  test('otherwise fits the paint, and not where the turtle walked or was put away', async () => {
    const away = 'gone = Turtle(); gone.pu(); gone.goto(1000, 1000); gone.ht(); gone.st()';
    const { drawing } = await turtle('pu(); goto(-300, 0); goto(200, 200); dot(40); goto(2000, 0)');
    expect(viewOf(drawing)).toEqual({ left: 168, bottom: 168, right: 232, top: 232 });
    expect((await turtle(`ht(); dot(40); ${away}`)).drawing.width).toBeLessThan(500);
  });

  test('holds the whole way of a turtle that is itself the picture', async () => {
    const { drawing } = await turtle("shape('circle'); pu(); goto(-200, 0); goto(200, 0); home()");
    expect(drawing.width).toBeGreaterThan(420);
  });

  test('leaves out a ground that runs far past any window, and says so', async () => {
    const { drawing, warnings } = await turtle('ht(); goto(1e30, 0)');
    expect(drawing.width).toBeLessThan(2100);
    expect(warnings).toEqual([expect.stringContaining('more than 2000 pixels')]);
  });

  test('frames world coordinates, and moves what was drawn when they change', async () => {
    const world = "setup(220, 120); setworldcoordinates(1990, 0, 2010, 1); ht(); teleport(2005, 0.9); dot(8, 'red')";
    expect(colorAt(await render((await turtle(world)).drawing), 50, 40)).toBe(RED);
    const zoomed = await turtle(`${world}; setworldcoordinates(1980, 0, 2020, 2)`);
    expect(colorAt(await render(zoomed.drawing), 25, -5)).toBe(RED);
  });
});

describe('time', () => {
  test('a turtle is seen in its own shape at the tip of its line', async () => {
    const { drawing } = await turtle("setup(300, 100); shape('square'); color('blue', 'red'); width(4); fd(120)");
    const half = drawing.duration / 2;
    const colors = await Promise.all([20, 65, 120].map((x) => colorThen(drawing, half, x, 0)));
    expect(colors).toEqual(['#0000ffff', RED, WHITE]);
    expect(await colorThen(drawing, Infinity, 120, 5)).toBe(RED);
    expect(drawing.trails).toEqual([]);
  });

  test('speed, tracer and delay change the pace, and never the picture', async () => {
    const drawings = [];
    for (const pace of ['speed(1)', 'speed(10)', 'speed(0)', 'delay(0)', 'tracer(0)']) {
      drawings.push((await turtle(`${pace}\nfor i in range(9): fd(80); lt(160); circle(9); stamp()`)).drawing);
    }
    const durations = drawings.map(({ duration }) => duration);
    expect(durations).toEqual([...new Set(durations)].sort((a, b) => b - a));
    expect(durations.at(-1)).toBe(0);
    const pictures = await Promise.all(drawings.map((drawing) => render(drawing)));
    for (const picture of pictures) expect(pixelsApart(picture, pictures[0])).toBe(0);
  });

  test('a sleep is a pause, which the clocks see, and earlier frames keep what was cleared', async () => {
    const program = [
      'import time',
      "setup(100, 100); tracer(0); ht(); bgcolor('blue'); dot(20, 'red'); start = time.time()",
      "time.sleep(15); clear(); bgcolor('white'); time.sleep(1)",
      'print(time.time() - start >= 16)',
    ];
    const { drawing, output } = await turtle(program.join('\n'));
    expect([drawing.duration, output]).toEqual([16, 'True\n']);
    const looks = [14, 15].flatMap((time) => [0, 40].map((x) => colorThen(drawing, time, x, 0)));
    expect(await Promise.all(looks)).toEqual([RED, '#0000ffff', WHITE, WHITE]);
  });

  test('each update of an animation is one whole frame', async () => {
    const { drawing } = await turtle('tracer(0); ht(); pu()\nfor i in range(30): clear(); fd(5); dot(9); update()');
    expect(drawing.duration).toBeCloseTo(0.5);
    for (const { at } of kindsIn(drawing, 'dot')) expect(frameAt(drawing, at).nodes).toHaveLength(1);
  });

  test('undo takes back the end of a line from that moment', async () => {
    const program = "import time; setup(300, 50); tracer(0); ht(); width(5); color('red'); fd(50); fd(50)";
    const { drawing } = await turtle(`${program}; time.sleep(1); undo()`);
    const looks = [0.5, 1].flatMap((time) => [25, 75].map((x) => colorThen(drawing, time, x, 0)));
    expect(await Promise.all(looks)).toEqual([RED, RED, RED, WHITE]);
  });
});

describe('write', () => {
  test('aligns a block, keeps its lines flush left, and counts in points', async () => {
    const { drawing } = await turtle("ht(); write('two\\nlonger lines', align='right', font=('Arial', 18, 'bold'))");
    const lines = kindsIn(drawing, 'text');
    expect(lines.map(({ text, bold }) => [text, bold]).sort()).toEqual([
      ['longer lines', true],
      ['two', true],
    ]);
    expect(lines[0].matrix[4]).toBe(lines[1].matrix[4]);
    expect(Math.abs(lines[0].matrix[5] - lines[1].matrix[5])).toBeCloseTo(1.2 * 24);
    expect(boundsOf(lines, drawing).right).toBeCloseTo(-2, -0.6);
  });

  test('moves to the end of its text if asked', async () => {
    const { drawing, output } = await turtle(
      "ht(); pu(); write(12345, True, font='{Times New Roman} -40'); print(xcor())",
    );
    expect(Number(output) - boundsOf(drawing.nodes, drawing).right).toBeCloseTo(2, -0.6);
    expect(Number(output)).toBeGreaterThan(100);
  });

  test('leans italics on their own baseline, and underlines', async () => {
    const inked = async (style) => {
      const { drawing } = await turtle(`setup(200, 200); ht(); color('red'); write('l', font=('A', 75, '${style}'))`);
      const picture = await render(drawing);
      return [12, 40, 85].map((y) => Array.from({ length: 60 }, (_, x) => colorAt(picture, x, y)).indexOf(RED));
    };
    const [upright, leaning] = [await inked('normal'), await inked('italic underline')];
    expect(upright[0]).toBe(-1);
    expect(leaning[0]).toBe(0);
    expect(leaning[2] - leaning[1] - (upright[2] - upright[1])).toBeCloseTo(45 * Math.tan(Math.PI / 15), -0.6);
  });
});

test('a traced run gives each call a step, and each shape its line, in whichever file', async () => {
  const files = { 'parts.py': 'from turtle import *\ndef spot():\n    dot(9)' };
  const source = 'import turtle, parts\nturtle.tracer(0)\nturtle.fd(50)\nturtle.circle(9)\nparts.spot()\nprint(1)';
  const { drawing, printed } = await python(source, { files, lineOffsets: { 'main.py': 0, 'parts.py': 1000 } });
  expect(drawing.calls.map(({ line }) => line)).toEqual([3, 4, 1003]);
  expect([...new Set(drawing.nodes[0].lines)]).toEqual([3, 4]);
  expect(kindsIn(drawing, 'dot')).toMatchObject([{ line: 1003, at: drawing.calls[2].end }]);
  expect(printed).toEqual([{ text: '1\n', stream: 'stdout', line: 6 }]);
});
