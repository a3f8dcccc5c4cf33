import { draw, duration, frameAt, toSVG } from 'turtleboard';
import { describe, expect, test } from 'vitest';
import { hitsAt } from '../../src/drawing/hit-test.ts';
import { spellingOf } from '../../src/drawing/paint.ts';
import { spritesAt } from '../../src/drawing/sprite.ts';

const sheet = { width: 200, height: 200 };
const same = (a, b) => expect(toSVG(draw(a, sheet))).toBe(toSVG(draw(b, sheet)));
const seenAt = (drawing, time, x = 0, y = 0) =>
  [...hitsAt(frameAt(drawing, time), [x, y])].map(({ paint }) => spellingOf(paint));

test('restore jumps back to the last save, with its heading and pen', () => {
  same(
    (t) =>
      t
        .left(90)
        .save()
        .penColor('red')
        .forward(20)
        .save()
        .penUp()
        .left(90)
        .forward(9)
        .restore()
        .forward(5)
        .restore()
        .back(9),
    (t) => t.left(90).penColor('red').forward(20).teleport(0, 20).forward(5).teleport(0, 0).penColor('black').back(9),
  );
});

describe('a clone', () => {
  test('starts as its turtle stands, and then goes its own way', () => {
    same(
      (t) => t.teleport(5, 5).left(90).penSize(3).clone().penColor('red').forward(9) && t.back(9),
      (t) => t.teleport(5, 5).left(90).penSize(3).penColor('red').forward(9).teleport(5, 5).penColor('black').back(9),
    );
  });

  test('paints over what came before, and under what comes after', () => {
    const drawing = draw((t) => {
      const twin = t.penSize(6).clone();
      t.forward(20).beginFill();
      twin.dot(99, 'red').fillColor('lime').beginFill().penUp().rectangle(90, 90);
      t.penUp().rectangle(70, 70).penDown().fillColor('blue').endFill().forward(20);
      twin.endFill();
    });
    expect(seenAt(drawing, 0, 30)).toEqual(['#000000', '#00ff00', '#ff0000', '#0000ff']);
  });

  test('is seen walking beside the others, with no blink while it waits for them', () => {
    const drawing = draw(
      (t) => {
        const turtles = [t.clone(), t.clone(), t];
        for (let step = 0; step < 5; step++) t.together(...turtles.map((each, i) => () => each.forward(10 + 10 * i)));
      },
      { speed: 3 },
    );
    for (let share = 0; share < 0.8; share += 0.013)
      expect(spritesAt(drawing, share * duration(drawing))).toHaveLength(3);
  });

  test('does not roll the numbers that its turtle does', () => {
    draw((t) => expect(t.clone().random(0, 1e9)).not.toBe(t.random(0, 1e9)));
  });
});

test('extend gives a call to this turtle and its clones, and to no other', () => {
  const pin = (t, length) => t.forward(length).dot();
  same(
    (t) => t.extend({ pin }).pin(20).left(90).extend({ pin }).clone().pin(30),
    (t) => t.use(pin, 20).left(90).use(pin, 30),
  );
  draw((t) => expect([t.clone().extend({ pin }), t].map((each) => 'pin' in each)).toEqual([true, false]));
});

test('a taught call moves the turtle that it is called on, and leaves its pen set', () => {
  const hop = (t, length) => t.penUp().forward(length).penDown();
  const calls = { hop, red: (t) => void t.penColor('red'), corner: (t) => t.hop(5).left(90).position() };
  same(
    (t) => t.teach(calls).hop(50).red().corner().teach({ hop }).forward(9).clone().hop(10).dot() && t.dot(),
    (t) => t.teleport(55, 0).penColor('red').goto(55, 9).teleport(55, 19).dot().teleport(55, 9).dot(),
  );
  draw((t) => expect([t.clone().teach({ hop }), t].map((each) => 'hop' in each)).toEqual([true, false]));
});

test('a taught call adds to the fill and the saves of its caller', () => {
  const side = (t) => t.forward(40).left(120);
  same(
    (t) =>
      t
        .teach({ side, goBack: (t) => t.restore() })
        .save()
        .beginFill()
        .side()
        .side()
        .endFill()
        .goBack()
        .dot(),
    (t) => side(side(t.save().beginFill())).endFill().restore().dot(),
  );
});

test('remove and clear take away from that moment, and clear only its own', () => {
  const drawing = draw((t) => {
    const group = t.group(() => t.dot(9, 'red'));
    t.clone().dot(9, 'lime');
    t.dot(9, 'blue').wait(1).remove(group).wait(1).clear().wait(1);
  });
  expect([0.5, 1.5, 2.5, 3].map((time) => seenAt(drawing, time).join())).toEqual([
    '#0000ff,#00ff00,#ff0000',
    '#0000ff,#00ff00',
    '#00ff00',
    '#00ff00',
  ]);
  same(
    (t) => t.forward(9).clear().forward(9),
    (t) => t.teleport(9, 0).forward(9),
  );
});

test('a step shows what came before its marker and nothing after, even if all is drawn at once', () => {
  const drawing = draw((t) => {
    const group = t.marker('none').group(() => t.dot(9, 'red'));
    t.marker('dot').penSize(4).forward(20).marker('line').forward(20).animate(group, { y: 50 }, { seconds: 0 });
    t.marker('moved').clear();
  });
  const counts = drawing.markers.map(({ time }) => [0, 10, 30].map((x) => seenAt(drawing, time, x).length).join(''));
  expect(counts).toEqual(['000', '100', '210', '111']);
  expect(toSVG(drawing, { animated: true })).toBe(toSVG(drawing));
  expect(duration(draw((t) => t.wait(1).marker('a').dot().wait(1)))).toBe(2);
});

describe('animate', () => {
  const xsOf = (program, times) => {
    const drawing = draw((t) =>
      program(
        t,
        t.group(() => t.dot()),
      ),
    );
    return [duration(drawing), ...times.map((time) => Math.round(frameAt(drawing, time).nodes[0].pose.x * 100) / 100)];
  };
  const second = { seconds: 1, ease: 'linear' };

  test('goes back the way it came, and repeats', () => {
    expect(xsOf((t, g) => t.animate(g, { x: 8 }, { ...second, back: true, repeat: 2 }), [0.5, 1, 1.75, 3, 4])).toEqual([
      4, 4, 8, 2, 8, 0,
    ]);
    expect(xsOf((t, g) => t.animate(g, { x: 8 }, { ...second, repeat: 2 }), [0.75, 1.25, 2])).toEqual([2, 6, 2, 8]);
    const [, there, back] = xsOf(
      (t, g) => t.animate(g, { x: 8 }, { seconds: 1, ease: 'ease-in', back: true }),
      [0.3, 1.7],
    );
    expect(back).toBe(there);
  });

  test('takes the parts of a together in order of time', () => {
    const program = (t, g) =>
      t.together(
        () => t.wait(5).animate(g, { x: 10 }, second),
        () => t.animate(g, { x: 20 }, second),
      );
    expect(xsOf(program, [0.5, 3, 5.5, 6])).toEqual([6, 10, 20, 15, 10]);
  });

  test('squeezes the height alone', () => {
    const drawing = draw((t) =>
      t.animate(
        t.group(() => t.dot(40)),
        { scaleY: 0.1 },
      ),
    );
    expect([seenAt(drawing, 1, 15, 0).length, seenAt(drawing, 1, 0, 5).length]).toEqual([1, 0]);
  });
});

test('a placed drawing plays from now, and is stored once', () => {
  const blink = draw((t) => t.dot(9, '#123456').wait(1).clear().dot(9, 'blue').wait(1));
  const drawing = draw((t) => t.wait(5).place(blink, { play: true }).teleport(50, 0).place(blink, { play: true }));
  expect([duration(drawing), drawing.symbols.length]).toEqual([9, 1]);
  const frames = [4, 5.5, 6.5, 7.5, 9].map((time) => [0, 50].flatMap((x) => seenAt(drawing, time, x)).join());
  expect(frames).toEqual(['', '#123456', '#0000ff', '#0000ff,#123456', '#0000ff,#0000ff']);
  expect([true, false].map((animated) => toSVG(drawing, { animated }).split('#123456').length - 1)).toEqual([1, 0]);
});
