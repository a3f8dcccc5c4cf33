/** @module-tag slow */
// What programs ask of Tk's window. The first line of each file in window/ says what Tk gives.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { boundsOf } from '../../src/drawing/bounds.ts';
import { everyNode } from '../../src/drawing/scene.ts';
import { measureText } from '../../src/turtle/writing.ts';
import { pixelsApart, render } from '../pixels.ts';
import { python, turtle } from './python.ts';

const run = (name) => python(readFileSync(new URL(`window/${name}.py`, import.meta.url), 'utf8'));
const kindsIn = ({ nodes }, kind) => everyNode(nodes).filter((node) => node.kind === kind);
const apart = async (one, other) => pixelsApart(await render(one.drawing), await render(other.drawing));

describe('timers', () => {
  test('draw a picture', async () => {
    const timed = await run('timer');
    expect([timed.output, timed.warnings]).toEqual(['5\n', []]);
    expect(await apart(timed, await turtle('setup(400, 300)\nfor _ in range(5): fd(80); lt(72)'))).toBe(0);
  });

  test.each([
    ['done()', 'main a b c end'],
    ['exitonclick()', 'main a b c end'],
    ['import tkinter; tkinter.mainloop()', 'main a b c end'],
    ['', 'main end a b c'],
    ['for _ in range(15): update()', 'main a b end c'],
    ['bye(); done()', 'main end'],
    ['exit()', 'main'],
    ['1 / 0', 'main'],
    ['ontimer(bye, 200)', 'main end a b'],
    ['ontimer(exit, 200); done()', 'main a b'],
    ['ontimer(lambda: 1 / 0, 200)\ntry: done()\nexcept ZeroDivisionError: pass', 'main a b end'],
    ["ontimer(lambda: [done(), print('inner')])", 'main end inner a b c'],
  ])('fire in order of time, and with %j give: %s', async (waiting, order) => {
    const set = "for name, ms in ('c', 500), ('a', 100), ('b', 100): ontimer(lambda name=name: print(name), ms)";
    const { output } = await turtle(`${set}\nprint('main')\n${waiting}\nprint('end')`);
    expect(output.trim().split('\n').join(' ')).toBe(order);
  });

  test.each([
    [0, 'update()', 1 / 60],
    [0, 'pass', 1 / 60],
    [10, 'update()', 1 / 60],
    [250, 'update()', 0.25],
    [90_000, 'pass', 90],
  ])('of %i ms, with %s, come every %d s', async (ms, show, gap) => {
    const step = `def step(n=4):\n  dot(9); ${show}\n  if n > 1: ontimer(lambda: step(n - 1), ${ms})`;
    const { drawing } = await turtle(`tracer(0); ht()\n${step}\nontimer(step, ${ms})`);
    const times = kindsIn(drawing, 'dot').map(({ at = 0 }) => at - ms / 1000);
    expect(times).toEqual([0, 1, 2, 3].map((i) => expect.closeTo(i * gap, 3)));
  });

  test('that never end are stopped after ten minutes', async () => {
    const tick = 'def tick(n=0):\n  clear(); write(n); ontimer(lambda: tick(n + 1), 7000)';
    const { drawing, fault, warnings } = await turtle(`tracer(0); ht()\n${tick}\ntick(); done(); dot()`);
    expect([fault, drawing.duration]).toEqual([undefined, 60]);
    expect(warnings).toEqual([expect.stringContaining('timers after 10 minutes')]);
    expect(drawing.nodes.filter(({ until }) => until === undefined)).toMatchObject([{ text: '85' }]);
  });

  test('are not cut short by a long drawing before them', async () => {
    const source = "import time; ontimer(lambda: print('fired'), 5); dot()\nfor _ in range(11): time.sleep(60)";
    expect(await turtle(source)).toMatchObject({ output: 'fired\n', warnings: [] });
  });

  test('give a fault its line, and need a function', async () => {
    expect((await turtle('def f():\n  fd(x)\nontimer(f)')).fault).toMatchObject({ line: 3 });
    expect((await turtle('ontimer(5, 100)')).fault.message).toContain('ontimer() needs a function, but got 5');
    expect((await turtle('tracer(0); ht(); ontimer(dot(), 500)')).drawing.duration).toBe(0.5);
  });
});

describe('the canvas', () => {
  test('gives its size', async () => {
    expect(await run('canvas-size')).toMatchObject({ output: '200.0 150.0\n', warnings: [] });
    const sizes = "c['width'], c.cget('height'), c.canvwidth, c.winfo_toplevel().winfo_screenwidth()";
    expect((await turtle(`setup(300, 200); c = getcanvas(); print(${sizes})`)).output).toBe('300 200 400 1600\n');
  });

  test('draws text about its anchor, with y down, until the screen is cleared', async () => {
    const { drawing, warnings } = await run('canvas-text');
    const [upright, turned] = kindsIn(drawing, 'text');
    expect(warnings).toEqual([]);
    expect(turned.matrix.slice(0, 4)).toEqual(upright.matrix.slice(0, 4).map((each) => expect.closeTo(-each)));
    const { left, right, top, bottom } = boundsOf([turned], drawing);
    expect([(left + right) / 2, (top + bottom) / 2]).toEqual([expect.closeTo(60, -0.6), expect.closeTo(-60, -0.6)]);

    const font = "font=('Arial', 20, 'italic underline')";
    const written = await turtle(
      `setup(200, 200); ht(); teleport(21, -30); color('red'); write('a\\nbc', align='right', ${font})`,
    );
    const created = `setup(200, 200); getcanvas().create_text((20, 30), text='a\\nbc', anchor='se', fill='red', ${font})`;
    expect(await apart(await turtle(created), written)).toBe(0);
    expect(await apart(await turtle(`${created}; clearscreen()`), await turtle('setup(200, 200)'))).toBe(0);
  });

  test.each([
    ['x = c.winfo_pointerx() / 2', 'winfo_pointerx'],
    ['goto(c.winfo_toplevel().winfo_rootx(), 0)', 'winfo_rootx'],
    ['a, b, *_ = c.bbox(1)', 'bbox'],
    ['if c.find_overlapping(0, 0, 1, 1): pass', 'find_overlapping'],
    ["print(f'{c.winfo_x():3}')", 'winfo_x'],
    ["c['bg'] == 'white'", "cget('bg')"],
    ['range(c.winfo_depth())', 'winfo_depth'],
  ])('has no value for %s, and says so', async (use, name) => {
    const { fault } = await turtle(`c = getcanvas()\n${use}`);
    expect(fault).toMatchObject({ line: 3, message: expect.stringContaining(`so ${name} has no value`) });
  });
});

describe('tkinter', () => {
  test('can be imported, and its constants serve', async () => {
    expect(await apart(await run('unused-tkinter'), await turtle('setup(400, 300); circle(40)'))).toBe(0);
    const source = [
      'import tkinter as tk, tkinter.messagebox, _tkinter',
      'from tkinter import CENTER, TRUE, ttk',
      'from tkinter.font import BOLD',
      'class Unused(tk.Frame): pass',
      "try: write('a', TRUE, CENTER, ('Arial', 9, BOLD)); print(xcor() > 0)",
      'except (tk.TclError, _tkinter.TclError): pass',
    ];
    expect(await turtle(source.join('\n'))).toMatchObject({ output: 'True\n', warnings: [] });
  });

  test.each([
    ['from tkinter import *\nroot = Tk()', 'tkinter.Tk()'],
    ["from tkinter import messagebox\nmessagebox.showinfo('Hi')", 'tkinter.messagebox.showinfo()'],
    ["import tkinter.simpledialog as ask\nask.askstring('A', 'B')", 'tkinter.simpledialog.askstring()'],
    ["import tkinter; App = type('App', (tkinter.Frame,), {})\nApp()", 'tkinter.Frame()'],
  ])('cannot be used: %j', async (source, name) => {
    const { fault } = await turtle(source);
    expect(fault).toMatchObject({ code: 'bad-import', line: 3, message: expect.stringContaining(`${name} needs`) });
  });
});

test('a stamp that is cleared leaves the undo buffer', async () => {
  const cleared = await run('clearstamp-undo');
  expect(cleared.output).toBe('3\n(0.00,0.00)\n');
  expect(await apart(cleared, await turtle('setup(400, 300); pensize(3)'))).toBe(0);
  const some = 'for _ in range(3): stamp(); fd(9)\nclearstamps(2); print(undobufferentries()); clearstamp(99)';
  expect((await turtle(some)).output).toBe('4\n');
});

test('tabs lead to stops that are eight digits apart', async () => {
  const stop = 8 * measureText('0', { size: (14 * 4) / 3 }).width;
  const lefts = ({ drawing }) => kindsIn(drawing, 'text').map(({ matrix }) => matrix[4]);
  const stops = (left, ...counts) => counts.map((count) => expect.closeTo(left + count * stop, 1));
  expect(lefts(await run('tabs'))).toEqual(stops(-181, 0, 1, 2));
  const aligned = await turtle("write('000000000\\t\\t00000000', align='right', font=('Arial', 14))");
  expect(lefts(aligned)).toEqual(stops(-1, -4, -1));
});

describe('with no tracer', () => {
  test('a line that Python would not show is warned of, at the call of tracer', async () => {
    expect((await run('no-update')).warnings).toEqual([expect.stringMatching(/Call update\(\).*line 7\)$/)]);
  });

  test.each([
    ['fd(9); update(); fd(9)', true],
    ["fd(9); bgcolor('red'); tracer(0)", true],
    ["ball = Turtle('circle'); ball.pu(); update(); ball.fd(9)", true],
    ['fd(9); update()', false],
    ['fd(9); tracer(1); tracer(0)', false],
    ['fd(9); penup(); fd(9)', false],
    ['fd(9); clear()', false],
    ["ht(); pu(); fd(9); dot(); write('a'); stamp()", false],
    ['fd(9); ontimer(update)', false],
  ])('%j needs an update: %s', async (source, isWarned) => {
    expect((await turtle(`tracer(0); ${source}`)).warnings).toHaveLength(+isWarned);
  });
});
