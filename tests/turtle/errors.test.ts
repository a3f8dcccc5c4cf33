import { draw, TurtleboardError, toSVG } from 'turtleboard';
import { expect, test } from 'vitest';
import { errorOf } from '../programs.ts';

test.each([
  [
    (t) => t.forward('100'),
    'bad-argument',
    'forward() needs a number, but got the text "100". Leave out the quotes: forward(100).',
  ],
  [(t) => t.forward(), 'bad-argument', 'but got nothing'],
  [(t) => t.forward(1e18), 'too-large', '1e9'],
  [(t) => t.forward(Infinity), 'too-large', 'Infinity'],
  [(t) => t.forward(1e9).forward(1), 'too-large', '1e9'],
  [(t) => t.local({ scale: 1e9 }, () => t.forward(2)), 'too-large', '1e9'],
  [(t) => t.circle(NaN), 'bad-argument', 'NaN'],
  [(t) => t.circle(10, 360, 2.5), 'bad-argument', 'whole number of steps'],
  [(t) => t.circle(10, 360, 1e9), 'too-many-segments', '2,000,000'],
  [(t) => t.penUp().star(1e9, 10), 'too-many-segments', '2,000,000'],
  [(t) => t.goto(1), 'bad-argument', 'for its y'],
  [(t) => t.curveTo(1, 2), 'bad-argument', 'one or two control points'],
  [(t) => t.curveTo(1, 2, 3, 4), 'bad-argument', '[x, y]'],
  [(t) => t.penSize(-1), 'bad-argument', '0 or more'],
  [(t) => t.speed(11), 'bad-argument', 'from 0 to 10'],
  [(t) => t.polygon(2, 10), 'bad-argument', '3 or more'],
  [(t) => t.dot('20'), 'bad-argument', 'Leave out the quotes'],
  [(t) => t.penColor('ligth blue'), 'bad-color', '"ligth blue" is not a color. Did you mean "light blue"?'],
  [(t) => t.penColor(255, 0, 0), 'bad-color', '[255, 128, 0]'],
  [(t) => t.fillColor([0, 0, 256]), 'bad-color', 'from 0 to 255'],
  [(t) => t.write('a', { algin: 'left' }), 'bad-argument', 'Did you mean "align"?'],
  [(t) => t.write('a', { align: 'centre' }), 'bad-argument', 'Did you mean "center"?'],
  [(t) => t.write({}), 'bad-argument', 'in quotes'],
  [(t) => t.fill(t.circle(5)), 'bad-argument', 'without calling it'],
  [(t) => t.place(() => {}), 'not-a-drawing', 'draw(program)'],
  [(t) => t.animate({}, { x: 1 }), 'bad-argument', 'needs a group'],
  [(t) => t.begin_fill(), 'no-such-call', 'There is no begin_fill(). Here it is spelled beginFill().'],
  [(t) => (t.clone().speed = 5), 'bad-program', 'speed is a call, so write speed(…)'],
  [(t) => t.penup(), 'no-such-call', 'penUp()'],
  [(t) => t.fd(5), 'no-such-call', 'forward()'],
  [(t) => t.xcor(), 'no-such-call', 'position()[0]'],
  [(t) => t.hideturtle(), 'no-such-call', 'Leave it out'],
  [(t) => t.hideTurtle(), 'no-such-call', 'turtleOn(element, { showTurtle: false })'],
  [(t) => t.bgcolor('red'), 'no-such-call', 'background'],
  [(t) => t.stamp(), 'no-such-call', 'use(shape)'],
  [(t) => t.stamp(), 'no-such-call', 'extend({ shape })'],
  [(t) => t.undo(), 'no-such-call', 'remove(group)'],
  [(t) => t.reset(), 'no-such-call', 'clear()'],
  [(t) => t.dot(9, { from: [0, 0], to: [1, 0], colors: ['red'] }), 'bad-color', '2 to 256 colors'],
  [(t) => t.dot({ center: [0, 0], radius: 5, colors: ['red', 'blue'], stops: [1, 0] }), 'bad-color', '0 comes after 1'],
  [(t) => t.color({ from: [0, 0], to: [1, 0], colors: ['red', 'blue'], stops: [0] }), 'bad-color', 'a stop for each'],
  [(t) => t.color({ from: [1, 1], to: [1, 1], colors: ['red', 'blue'] }), 'bad-color', 'two different points'],
  [(t) => t.color({ from: [0, 0], to: [1, 0], colours: [] }), 'bad-argument', 'Did you mean "colors"?'],
  [(t) => t.penDash(4, -1), 'bad-argument', '0 or more'],
  [(t) => t.penDash(0, 0), 'bad-argument', 'above 0'],
  [(t) => t.penDash(Array(33).fill(1)), 'bad-argument', 'at most 32'],
  [(t) => t.penDash(1e-9).forward(1e9), 'too-many-segments', '2,000,000'],
  [(t) => t.pen({ size: 5 }), 'bad-argument', 'penSize()'],
  [(t) => t.restore(), 'nothing-saved', 'save() first'],
  [(t) => t.save().use(() => t.restore()), 'nothing-saved', 'same use()'],
  [(t) => Array.from({ length: 100_001 }, () => t.save()), 'too-large', '100,000 saves'],
  [(t) => Array.from({ length: 10_000 }, () => t.clone()), 'too-large', '10,000 turtles'],
  [(t) => t.local({ clip: (t) => t.forward(9).forward(9) }, () => {}), 'bad-argument', 'encloses nothing'],
  [(t) => t.local({ cutout: (t) => t.write('a') }, () => {}), 'bad-argument', 'cannot write'],
  [(t) => t.remove(t), 'bad-argument', 'remove() needs a group'],
  [(t) => t.teach({ forward() {} }), 'bad-argument', 'as in teach({ forward2: forward })'],
  [(t) => t.teach(() => {}), 'bad-argument', 'teach() needs its calls in braces'],
  [(t) => t.teach({ hop: 5 }), 'bad-argument', 'teach() needs a function (t, …) => … for hop'],
  [(t) => t.extend({ a: Object }).teach({ a: Object }), 'bad-argument', 'a is taken'],
  [(t) => t.teach({ async hop() {} }).hop(), 'async-program', 'teach()'],
  [(t) => t.extend({ forward() {} }), 'bad-argument', 'forward is taken'],
  [(t) => t.extend({ a() {} }).extend({ a() {} }), 'bad-argument', 'a is taken'],
  [
    (t) =>
      t.animate(
        t.group(() => {}),
        { x: 1 },
        { repeat: 1.5 },
      ),
    'bad-argument',
    'whole number',
  ],
  [
    (t) =>
      t.animate(
        t.group(() => {}),
        { x: 1 },
        { repeat: 10_001 },
      ),
    'bad-argument',
    'from 1 to 10000',
  ],
  [(t) => t.clone().beginFill().circle(5), 'fill-left-open', 'endFill()'],
  [(t) => t.done(), 'no-such-call', 'Leave it out'],
  [(t) => t.foward(5), 'no-such-call', 'Did you mean forward()?'],
  [(t) => t.beginFill().circle(5), 'fill-left-open', 'endFill()'],
  [(t) => t.use(() => t.beginFill().circle(5)).endFill(), 'fill-left-open', 'use()'],
  [(t) => t.beginFill().circle(5).beginFill().endFill(), 'fill-left-open', 'still open'],
  [async (t) => t.forward(await 5), 'async-program', 'wait(seconds)'],
  [(t) => t.use(async () => {}), 'async-program', 'use()'],
])('%s throws %s', (program, code, words) => {
  const error = errorOf(() => draw(program));
  expect(error).toBeInstanceOf(TurtleboardError);
  expect(error).toMatchObject({ code, message: expect.stringContaining(words) });
});

test('a refused call leaves the turtle and the picture as they were', () => {
  const refused = draw((t) => {
    t.forward(10);
    for (const call of [() => t.forward(NaN), () => t.forward(1e9), () => t.color('red', 'rde'), () => t.circle(1e9)]) {
      expect(call).toThrow(TurtleboardError);
    }
    t.left(90).forward(10);
  });
  expect(toSVG(refused)).toBe(toSVG(draw((t) => t.forward(10).left(90).forward(10))));
});

test('a turtle that outlives its program cannot change the drawing', () => {
  let kept = null;
  draw((t) => {
    kept = t;
  });
  expect(() => kept.forward(5)).toThrow('This drawing is finished');
});

test('a turtle is not taken for a promise', async () => {
  let kept = null;
  draw((t) => {
    kept = t;
  });
  expect(await kept).toBe(kept);
});

test('2,000,000 segments are drawn and one more is not, counting each use of a symbol', () => {
  const zigzag = (count) => (t) => {
    for (let i = 0; i < count; i++) t.goto(i % 2, 1);
  };
  expect(draw(zigzag(2_000_000)).width).toBeGreaterThan(0);
  expect(errorOf(() => draw(zigzag(2_000_001))).code).toBe('too-many-segments');
  const part = draw(zigzag(700_000));
  expect(errorOf(() => draw((t) => t.place(part).place(part).place(part))).code).toBe('too-many-segments');
});

test.each([
  [{ width: 10 }, 'both'],
  [{ width: 0, height: 5 }, 'more than 0'],
  [{ backgrund: 'red' }, '"background"'],
])('draw refuses the options %j', (options, words) => expect(() => draw(() => {}, options)).toThrow(words));

test('a turtle still takes a name of your own, or a function in place of a call', () => {
  draw((t) => {
    t.lives = 3;
    t.forward = () => 'mine';
    expect([t.lives, t.forward()]).toEqual([3, 'mine']);
  });
  draw((t) => expect(t.forward(5).position()).toEqual([5, 0]));
});
