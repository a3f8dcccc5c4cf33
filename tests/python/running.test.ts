/** @module-tag slow */
import { describe, expect, test } from 'vitest';
import { python, turtle } from './python.ts';

describe('nothing waits', () => {
  test('the window’s calls return, and handlers get one warning', async () => {
    const handlers = "f = lambda *_: print('fired')\nlisten(); onkey(f, 'a'); onclick(f); onscreenclick(f)";
    const { output, warnings } = await turtle(`${handlers}\ndone(); mainloop(); exitonclick(); bye(); print('end')`);
    expect(output).toBe('end\n');
    expect(warnings).toEqual(['Key and mouse handlers never fire, as there is no window. (main.py, line 3)']);
  });

  test.each(['exit()', 'quit()', 'import sys; sys.exit(3)', 'import os; os._exit(0)'])(
    '%s keeps the picture',
    async (leaving) => {
      const { drawing, fault, output } = await turtle(`ht(); dot(9)\n${leaving}\nprint('after')`);
      expect([drawing.nodes.length, fault, output]).toEqual([1, undefined, '']);
    },
  );

  test.each([
    ["import sys; sys.exit('No data')", ["The program gave up, with exit('No data')."]],
    ['exit(1)', ['The program gave up, with exit(1).']],
    ['exit(0)', []],
  ])('%s warns of %j', async (leaving, warnings) => {
    expect((await turtle(`dot(9)\n${leaving}`)).warnings).toEqual(warnings);
  });

  test.each([
    ["getcanvas().postscript(file='a.eps')", 'postscript and the like do nothing'],
    ['Screen().cv._rootwindow.resizable(False, False)', 'no Tk window'],
    ["bgpic('sky.gif')", 'background sky.gif is left out'],
    ["addshape('ship.gif'); shape('ship.gif')", 'stands in for ship.gif'],
    ["save('a.ps')", 'a.ps is not written'],
    ['colormode(256)', '256 changes nothing'],
    ["write('a', font=('Arial', 9, 'blod'))", '"blod" is no style'],
  ])('%s is not passed over in silence', async (call, warning) => {
    expect((await turtle(`dot()\n${call}`)).warnings).toEqual([expect.stringContaining(warning)]);
  });

  test('a program that draws nothing is told so', async () => {
    expect((await python('import turtle')).warnings).toEqual(['The program drew nothing.']);
  });
});

describe('chance', () => {
  test.each([
    ['7', '7'],
    ['-12345678901234567890', '-12345678901234567890'],
    ['1.5', '1.5'],
    ['week 3', "'week 3'"],
    ['inf', "'inf'"],
  ])('the seed %s is random.seed(%s)', async (seed, given) => {
    const source = `import random\nprint(random.random() == random.Random(${given}).random())`;
    expect((await python(source, { seed })).output).toBe('True\n');
  });

  test('whole floats give the numbers that Python 3.11 gave, even after a bare seed()', async () => {
    const source = 'from random import *\nseed()\nprint(randint(0, 63.0), randrange(2.0, stop=9.0))\nrandint(0, 1.5)';
    const { output, fault } = await python(source);
    expect(output).toBe('41 3\n');
    expect(fault).toMatchObject({ line: 4, message: expect.stringMatching(/^TypeError/) });
  });
});

describe('input', () => {
  test('input and the dialogs read lines, and a bad number is asked for again', async () => {
    const source = "print([input('Name? '), textinput('A', 'Color?'), numinput('B', 'Sides?', 4, 3, 9)])";
    const { output } = await turtle(source, { input: ['Zoë', '', 'many', '12', '5'] });
    expect(output).toMatch(/^Name\? Color\? Sides\? .*not a number.*out of range.*\['Zoë', '', 5\.0\]\n$/s);
  });

  test('with none left, a default is taken with a warning, and anything else explains', async () => {
    const { output, warnings, fault } = await turtle("print(numinput('', 'Sides?', 4)); dot()\ninput(); dot()");
    expect([output, warnings.length]).toEqual(['Sides? 4.0\n', 1]);
    expect(fault).toMatchObject({ code: 'no-input', line: 3, message: expect.stringContaining('no input to answer') });
  });

  test.each([
    "input('Press Enter')",
    "input(); print('Bye'); hideturtle(); update(); done(); bye(); exit()",
    "textinput('Done', 'Press OK'); import time; time.sleep(1)",
    'ontimer(lambda: fd(9), 50); input()',
    'try: input()\nexcept EOFError: dot(5)',
    'import sys; print(sys.stdin.read(), list(sys.stdin)); dot(5)',
  ])('with none at all, a program may end with %j', async (ending) => {
    const { fault, warnings } = await turtle(`dot(9)\n${ending}`);
    expect([fault, warnings]).toEqual([undefined, []]);
  });

  test.each([
    'input(); fd(50)',
    "input(); bgcolor('red')",
    'input(); clear()',
    'input(); ontimer(dot, 50)',
    'input()\ninput()',
    'int(input())',
    "numinput('', 'Sides?')",
    'answer = input()\nwhile not answer: pass',
    'for _ in range(9): exec("try: int(input())\\nexcept: pass")',
  ])('but %j needed an answer, and its picture is the one before the question', async (rest) => {
    const { fault, drawing } = await turtle(`ht(); dot(9)\n${rest}`, { seconds: 1 });
    expect(fault).toMatchObject({ code: 'no-input', line: 3 });
    expect(drawing).toMatchObject({ background: (await turtle('dot()')).drawing.background, nodes: [{ kind: 'dot' }] });
  });

  test('in a page, a run ends at the first question that has no answer in its own words', async () => {
    const source =
      "print('Hi.', end=' '); dot(9, input('Color? '))\ntry: print(numinput('', 'Size?', 4, 3))\nexcept: pass";
    const asked = async (...answers) => {
      const { fault, progress, output } = await turtle(source, { answers });
      return [fault?.question, fault?.line, progress.answered ?? 0, output];
    };
    const red = { text: 'red', prompt: 'Hi. Color? ' };
    expect(await asked()).toEqual(['Hi. Color? ', 2, 0, 'Hi. ']);
    expect(await asked(red)).toEqual(['Size? ', 3, 1, 'Hi. Color? red\n']);
    expect((await asked(red, { text: '2' }))[0]).toBe('That is out of range: the least is 3. Size? ');
    expect(await asked(red, { text: '' }, { text: 'spare' })).toEqual([
      undefined,
      undefined,
      2,
      'Hi. Color? red\nSize? \n4.0\n',
    ]);
    expect(await asked({ ...red, prompt: 'Name? ' }, { text: '5' })).toEqual(await asked());
  });
});

describe('a fault', () => {
  test('has the user’s own places, Python’s words, and the picture until then', async () => {
    const files = { 'parts.py': "import turtle\n\ndef sky():\n    turtle.color('ligth blue')\n" };
    const { fault, drawing } = await turtle('import parts\nht(); dot(9)\nparts.sky()', { files });
    expect(fault).toEqual({
      code: 'bad-program',
      message: 'turtle.TurtleGraphicsError: bad color string: ligth blue\nDid you mean "light blue"?',
      file: 'parts.py',
      line: 4,
      column: 5,
      quoted: "turtle.color('ligth blue')",
      callers: [{ file: 'main.py', line: 4 }],
    });
    expect(drawing.nodes).toHaveLength(1);
  });

  test.each([
    ['\nfoward(5)', 3, "NameError: name 'foward' is not defined. Did you mean: 'forward'?"],
    ['for i in range(3)\n  fd(1)', 2, "SyntaxError: expected ':'"],
    ['if 1:\r\nfd(1)', 3, "IndentationError: expected an indented block after 'if' statement on line 2"],
    ['color(255, 0, 0)', 2, 'until you call colormode(255)'],
    ["fd(float('nan'))", 2, 'A turtle cannot go to (nan, nan).'],
    ["write('a', font=('Arial', 'bold'))", 2, 'A font is a family, a size and a style'],
    ["color('redd')", 2, 'Did you mean "red"?'],
    ["t = Turtle\nt.color('red')", 3, 'AttributeError: t is no turtle yet. Add brackets to make one: Turtle().'],
    ['import turtle\nturtle.Turtle.forward(100)', 3, 'TypeError: turtle.Turtle is no turtle yet'],
    ["wn = Screen\nwn.bgcolor('red')", 3, 'wn is no screen yet. Add brackets to make one: Screen().'],
    [
      'class Ball(Turtle):\n  def __init__(self): self.penup()\nBall()',
      3,
      'Start its __init__ with super().__init__()',
    ],
    ['class Ball(Turtle):\n  def go(self): Turtle.fd(self)\nBall().go()', 3, 'missing 1 required positional argument'],
    ['def f(): f()\nf()', 2, 'RecursionError'],
    ["raise ValueError('one\\n  two')", 2, 'ValueError: one\n  two'],
    ['import Tkinter', 2, "No module named 'Tkinter'\nThere is no window here"],
    ['import numpy', 2, "No module named 'numpy'\nOnly Python's standard library"],
  ])('in %j is at line %i', async (source, line, message) => {
    const { fault } = await turtle(source);
    expect(fault).toMatchObject({ file: 'main.py', line, message: expect.stringContaining(message) });
    expect(fault.callers.length).toBeLessThan(2);
    expect(JSON.stringify(fault)).not.toMatch(/\/program|\/turtleboard/);
  });

  test('of syntax in an imported file is in that file, and a missing one is a bad import', async () => {
    const broken = await python('\nimport parts', { files: { 'parts.py': 'x = 1\nprint "a"' } });
    expect(broken.fault).toMatchObject({ file: 'parts.py', line: 2, callers: [{ file: 'main.py', line: 2 }] });
    expect(await python('import absent')).toMatchObject({ fault: { code: 'bad-import' } });
  });
});

describe('a program that never ends', () => {
  test('is stopped at its line', async () => {
    const { fault, drawing } = await turtle('dot()\nwhile True: pass', { seconds: 1 });
    expect(fault).toMatchObject({ code: 'timed-out', line: 3, message: expect.stringContaining('after 1 s') });
    expect(drawing.nodes.length).toBeGreaterThan(0);
  });

  test('gives its first minute and its last picture, if it is an animation', async () => {
    const source = 'import time\nwhile True: setx(xcor() + 1e-3); update(); time.sleep(1)';
    const { drawing, fault, warnings } = await turtle(`pu(); tracer(0)\n${source}`, { seconds: 1 });
    expect([fault, drawing.duration]).toEqual([undefined, 60]);
    expect(warnings).toEqual([expect.stringContaining('still drawing after 1 s')]);
    const [first, last] = drawing.nodes;
    expect([first.until, last.until]).toEqual([60, undefined]);
    expect(last.pose.x).toBeGreaterThan(first.pose.x);
  });

  test.each(['while True: frame(); update()', 'def go(): frame(); ontimer(go)\ngo()'])(
    'ends with a whole frame: %j',
    async (loop) => {
      const frame = 'def frame():\n  clear()\n  for _ in range(70): dot()';
      const { drawing } = await turtle(`tracer(0); ht()\n${frame}\n${loop}`, { mostSegments: 20_000 });
      expect(drawing.nodes.filter(({ until }) => until === undefined)).toHaveLength(70);
    },
  );

  test.each([
    'while True: fd(9); lt(91)',
    'circle(50, steps=10**9)',
    "while True: write('@&%$ 88', font=('', 9, 'bold italic underline'))",
    "shape('turtle')\nwhile True: stamp()",
    "while True: Turtle('turtle')",
    "while True: color('red'); fd(1); color('blue'); lt(1)",
    'pu(); begin_fill()\nwhile True: fd(1)',
  ])('stays within the limit on segments: %j', async (source) => {
    const { drawing, fault, warnings } = await turtle(source, { mostSegments: 20_000 });
    expect(fault).toBeUndefined();
    expect(warnings).toEqual([expect.stringContaining('when the drawing was full')]);
    expect(drawing.segments).toBeLessThanOrEqual(20_000);
  });
});
