import { checkTheme, draw, drawGame, duration, frameAt, label, measureText, reef, toSVG } from 'turtleboard';
import { describe, expect, test } from 'vitest';
import { drawExport } from '../../src/run/js/default-export.ts';
import { colorAt, levelsApart, pixelsApart, render } from '../pixels.ts';

const sheet = { width: 200, height: 200, background: 'white' };
const [WHITE, BLACK, RED, BLUE] = ['#ffffffff', '#000000ff', '#ff0000ff', '#0000ffff'];
const redToBlue = { from: [-20, 0], to: [20, 0], colors: ['red', 'blue'] };

async function colorsAt(drawing, points, options) {
  const image = await render(typeof drawing === 'function' ? draw(drawing, sheet) : drawing, options);
  return points.map((point) => colorAt(image, ...point));
}
const alongX = (...xs) => xs.map((x) => [x, 0]);

describe('a gradient', () => {
  test.each([
    ['a dot', (t) => t.dot(180, redToBlue)],
    ['a line', (t) => t.penSize(9).penColor(redToBlue).teleport(-90, 0).forward(180)],
    [
      'a turned shape',
      (t) =>
        t
          .color(redToBlue)
          .teleport(9, 9)
          .left(90)
          .fill(() => t.rectangle(99, 150)),
    ],
    [
      'a group',
      (t) =>
        t
          .penColor(redToBlue)
          .teleport(30, 0)
          .group(() => t.dot(180)),
    ],
    [
      'a clip',
      (t) => t.color(redToBlue).fill(() => t.local({ x: 9, heading: 70, clip: [150, 150] }, () => t.star(4, 200, 150))),
    ],
  ])('stays where it was given, in %s', async (_, program) => {
    const [left, middle, right] = await colorsAt(program, alongX(-40, 0, 40));
    expect([left, right]).toEqual([RED, BLUE]);
    expect(levelsApart(middle, '#7c0083ff')).toBeLessThanOrEqual(2);
  });

  test('turns, scales and mirrors with the frame that it is given in', async () => {
    const program = (t) => t.local({ heading: 90, scale: 2, mirror: true }, () => t.dot(90, redToBlue));
    const [top, inside, bottom] = await colorsAt(program, [
      [0, 45],
      [0, 30],
      [0, -45],
    ]);
    expect([top, inside === RED, bottom]).toEqual([RED, false, BLUE]);
  });

  test('serves as a background, takes roles, and fades to clear with no gray', async () => {
    const background = { center: [0, 0], radius: 80, colors: ['paper', 'paper', 'red'], stops: [0, 0.5, 0.5] };
    const glow = draw((t) => t.dot(400, { ...redToBlue, colors: ['white', 'transparent'] }), sheet);
    expect(
      await colorsAt(
        draw(() => {}, { ...sheet, background }),
        alongX(0, 60),
        { palette: 'dark' },
      ),
    ).toEqual(['#141c26ff', RED]);
    expect(await colorsAt(glow, alongX(0))).toEqual([WHITE]);
  });

  test('comes back from pen() in the present frame', () => {
    draw((t) => {
      t.penColor(redToBlue).penDash(3, 4).penSize(5).fillColor('#ff000080').speed(2).penUp();
      t.local({ x: 10, scale: 2 }, () =>
        expect(t.pen()).toEqual({
          color: { from: [-15, 0], to: [5, 0], colors: ['#ff0000', '#0000ff'], stops: [0, 1] },
          fillColor: '#ff000080',
          dash: [3, 4],
          size: 5,
          speed: 2,
          isDown: false,
        }),
      );
    });
  });
});

describe('dashes', () => {
  const endsOf = (program) =>
    draw(program).nodes.map(({ path, x, y }) =>
      (path ? [path[1], path[2], ...path.slice(-2)] : [x, y]).map((n) => Math.round(n * 100) / 100 + 0),
    );

  test('run on round a corner, and a dash of 0 is a dot', () => {
    expect(endsOf((t) => t.penDash(10, 5).forward(20).left(90).forward(20))).toEqual([
      [0, 0, 10, 0],
      [15, 0, 20, 5],
      [20, 10, 20, 20],
    ]);
    expect(endsOf((t) => t.penDash(0, 10).forward(10).forward(10))).toEqual([
      [0, 0],
      [10, 0],
      [20, 0],
    ]);
    expect(endsOf((t) => t.penDash(10).forward(30).penDash().left(90).forward(50)).at(-1)).toEqual([20, 0, 30, 50]);
  });

  test('scale with their frame, and run on through an arc', () => {
    expect(endsOf((t) => t.penDash(10, 5).local({ scale: 2 }, () => t.forward(20)))).toEqual([
      [0, 0, 20, 0],
      [30, 0, 40, 0],
    ]);
    expect(endsOf((t) => t.penDash(5 * Math.PI).circle(10))).toEqual([
      [0, 0, 10, 10],
      [0, 20, -10, 10],
    ]);
  });

  test('lie on the curve that they dash', async () => {
    const curve = (t) => t.penSize(4).teleport(-80, 0).curveTo(80, 0, [-40, 200], [40, -200]);
    expect(
      pixelsApart(await render(draw((t) => curve(t.penDash(9, 0.001)), sheet)), await render(draw(curve, sheet))),
    ).toBe(0);
  });

  test('are drawn bit by bit', async () => {
    const drawing = draw((t) => t.penSize(4).penDash(20).teleport(-90, 0).forward(180), { ...sheet, speed: 1 });
    expect(await colorsAt(frameAt(drawing, duration(drawing) / 2), alongX(-80, -60, -40, 40))).toEqual([
      BLACK,
      WHITE,
      BLACK,
      WHITE,
    ]);
  });
});

describe('a clip or a cutout', () => {
  const twoDiscs = (t) => t.teleport(-15, 0).dot(60).teleport(15, -30).circle(30);

  test('is all that its shapes cover, even where they overlap', async () => {
    const points = alongX(-35, 0, 35, 60);
    expect(await colorsAt((t) => t.local({ clip: twoDiscs }, () => t.dot(300, 'red')), points)).toEqual([
      RED,
      RED,
      RED,
      WHITE,
    ]);
    expect(await colorsAt((t) => t.local({ cutout: twoDiscs }, () => t.dot(300, 'red')), points)).toEqual([
      WHITE,
      WHITE,
      WHITE,
      RED,
    ]);
  });

  test('shows what is behind, and its program paints nothing and takes no time', async () => {
    const frame = {
      x: 50,
      clip: [60, 60],
      cutout: (t) =>
        t
          .speed(1)
          .wait(3)
          .fill(() => t.rectangle(20, 20)),
    };
    const drawing = draw((t) => t.dot(300, 'blue').local(frame, () => t.dot(300, 'red')), sheet);
    expect([duration(drawing), ...(await colorsAt(drawing, alongX(0, 30, 50)))]).toEqual([0, BLUE, RED, BLUE]);
  });
});

describe('a walk inside a fill goes on through a group', () => {
  const side = (t) => t.forward(80).left(90);
  const filled = (walk) => render(draw((t) => t.color('navy', 'red').fill(walk), sheet));

  test.each([
    (t) => side(t).group(side) && side(t),
    (t) => [1, 2, 3].map(() => t.group(side)),
    (t) => t.group(() => side(t).group(side)) && side(t),
    (t) =>
      side(t).group(() =>
        t
          .penUp()
          .fill(() => {})
          .penDown(),
      ) && side(side(t)),
  ])('%s', async (walk) => {
    expect(pixelsApart(await filled(walk), await filled((t) => side(side(side(t)))))).toBe(0);
  });

  test('but a closed shape moves with its group', async () => {
    const program = (t) => {
      const groups = [];
      t.fillColor('red').fill(() =>
        groups.push(
          t.group(() => t.circle(20)),
          t.group(() => t.circle(-20)),
        ),
      );
      t.animate(groups[0], { x: 60 });
    };
    expect(
      await colorsAt(program, [
        [0, 20],
        [60, 20],
        [0, -20],
      ]),
    ).toEqual([WHITE, RED, RED]);
  });
});

describe('the default pen', () => {
  const face = (t) =>
    t.penSize(6).teleport(-90, 80).forward(180).teleport(0, 0).dot(90, 'gold').dot(20).teleport(0, -80).dot(9, 'black');
  const points = [
    [0, 80],
    [0, 0],
    [0, -80],
  ];

  test("is light on dark paper, but not on the drawing's own paint", async () => {
    const drawing = draw(face, { ...sheet, background: 'paper' });
    expect(await colorsAt(drawing, points, { palette: 'dark' })).toEqual(['#e8eef5ff', BLACK, BLACK]);
    expect(await colorsAt(drawing, points)).toEqual([BLACK, BLACK, BLACK]);
    expect(toSVG(drawExport(face), { palette: 'auto' })).toContain('stroke:light-dark(#000000,#e8eef5)');
  });

  test('is light in a token with no background, on the dark board', async () => {
    const tokens = [(t) => t.dot(20), (t) => t.dot(150, 'gold').dot(20)].flatMap((draw) =>
      ['A', 'B'].map((name) => ({ name, draw })),
    );
    const game = drawGame(
      [
        ['a', 1],
        ['b', 3],
      ],
      { theme: { title: 'Dots', tokens } },
    );
    expect(
      await colorsAt(
        game,
        [
          [-300, -250],
          [-200, -250],
        ],
        { palette: 'dark' },
      ),
    ).toEqual(['#e8eef5ff', BLACK]);
  });

  test('stays black on a background that was chosen', async () => {
    expect(await colorsAt(draw(face, sheet), points, { palette: 'dark' })).toEqual([BLACK, BLACK, BLACK]);
  });
});

describe("Python's scale of colors", () => {
  const dots = (...colors) => draw((t) => colors.map((color) => t.dot(9, color)));

  test('is refused at the finish, with both readings and the place of the first such color', () => {
    function paintsDark(t) {
      t.dot(9, [0, 0, 0]).dot(9, 'red').dot(9, [0.9, 0.4, 0.1]);
    }
    expect(() => draw((t) => t.use(paintsDark).penColor([1, 1, 0]))).toThrow(
      expect.objectContaining({
        code: 'bad-color',
        message: expect.stringMatching(/^dot\(\).*\[0.9, 0.4, 0.1\].*\[230, 102, 26\].*'#010000'/),
        stack: expect.stringContaining('paintsDark'),
      }),
    );
  });

  test('is refused in a background, a gradient and a token', () => {
    expect(() => draw(() => {}, { background: [1, 1, 1] })).toThrow('[255, 255, 255]');
    expect(() => dots({ center: [0, 0], radius: 5, colors: ['red', [0, 0.5, 1]] })).toThrow('[0, 128, 255]');
    const token = { name: 'Own', draw: (t) => t.use(reef.tokens[0].draw).dot(4, [1, 0.5, 0]) };
    expect(checkTheme({ ...reef, tokens: reef.tokens.with(0, token) })).toMatchObject({
      ok: false,
      problems: [{ code: 'throws', message: expect.stringContaining('[255, 128, 0]') }],
    });
  });

  test('is not black, nor a dark step in a fade', () => {
    expect(
      [dots([0, 0, 0]), dots([1, 0, 0], [200, 0, 0]), dots([200, 0, 0], [1, 0, 0])].map(({ segments }) => segments),
    ).toEqual([1, 2, 2]);
  });
});

test.each([
  ['שלום עולם', ['שלום עולם']],
  ['مرحبا بالعالم', ['مرحبا بالعالم']],
  ['a שלום עולם b', ['a', 'שלום עולם', 'b']],
  ['שלום, a!', ['\u202bשלום, a!\u202c']],
  ['Да нет α', ['Да', 'нет', 'α']],
])('%s is laid in whole runs', (text, pieces) => {
  const drawing = draw((t) => t.write(text));
  expect(drawing.nodes[0].letters).toEqual(pieces);
  expect(toSVG(drawing)).toContain(`>${pieces.find(({ length }) => length > 1)}</text>`);
  expect(measureText(text).width).toBeLessThan(0.7 * 16 * text.length);
});

test('a label fits its room around the turtle, called either way', () => {
  const [text, room] = ['Words that have to fit in a small box', { size: 30, width: 80, height: 40 }];
  const [called, used] = [(t) => label(t, text, room), (t) => t.use(label, text, room)].map((put) =>
    draw((t) => put(t.teleport(50, 50))),
  );
  expect(toSVG(called)).toBe(toSVG(used));
  expect([called.nodes.length > 1, called.width <= 80 + 26, called.height <= 40 + 26]).toEqual([true, true, true]);
  expect([called.x, called.y]).toEqual([expect.closeTo(50, -1), expect.closeTo(50, -1)]);
});
