import { TurtleboardError } from '../error.ts';
import { nearest } from '../text/nearest.ts';

/** Python's short names for calls that we have. Names such as `pen_up` and `penup` are found without a list. */
const SPELLINGS: Record<string, string> = {
  forward: 'fd',
  back: 'bk backward',
  left: 'lt',
  right: 'rt',
  penUp: 'pu up',
  penDown: 'pd down',
  penSize: 'width',
  setHeading: 'seth',
  goto: 'setpos setposition',
  position: 'pos',
  penDash: 'dash setlinedash',
  save: 'push',
  restore: 'pop',
};

/** What to do instead, and the names that it answers. */
const HABITS: Record<string, string> = {
  'Use position()[0].': 'xcor',
  'Use position()[1].': 'ycor',
  'Leave it out: the turtle is never in a finished picture. On a page, turtleOn(element, { showTurtle: false }) hides it.':
    'hideturtle ht showturtle st isvisible shape shapesize turtlesize',
  "Give the drawing a background: draw(program, { background: 'navy' }).": 'bgcolor bgpic',
  'Draw a shape with use(shape), or make it a call with extend({ shape }).': 'stamp addshape registershape',
  'A turtle from turtleOn() can be steered by the page.': 'onkey onkeypress onclick onscreenclick listen',
  'For another turtle, use clone().': 'turtle getturtle',
  'Leave it out: the drawing is finished when your function returns.': 'done mainloop exitonclick bye',
  'Use speed(0) to draw at once, or wait(seconds) to pause.': 'tracer update delay sleep ontimer',
  'Give the drawing a size and a title: draw(program, { width: 400, height: 300, title }).':
    'setup screensize screen getscreen title',
  'Use clear().teleport(0, 0).setHeading(0).': 'reset clearscreen resetscreen',
  'Draw it in a group(), which remove(group) takes away.': 'undo clearstamp clearstamps erase',
  'Leave it out: colors are [red, green, blue] from 0 to 255.': 'colormode',
  'Leave it out: angles are in degrees, counterclockwise from east.': 'degrees radians mode',
  'Use fill(() => …), which ends the fill for you.': 'filling',
};

export const callsOf = (prototype: object): string[] =>
  Object.getOwnPropertyNames(prototype).filter((name) => name !== 'constructor');

function keyFor(table: Record<string, string>, name: string): string | undefined {
  return Object.keys(table).find((key) => table[key].split(' ').includes(name));
}

function adviceOn(name: string, calls: string[]): string | undefined {
  const plain = name.toLowerCase().replaceAll('_', '').replace('colour', 'color');
  const spelled = calls.find((call) => call.toLowerCase() === plain) ?? keyFor(SPELLINGS, plain);
  if (spelled) return `Here it is spelled ${spelled}().`;
  const meant = nearest(plain, calls);
  return keyFor(HABITS, plain) ?? (meant && `Did you mean ${meant}()?`);
}

/**
 * Makes a Python name or a slip on these calls throw advice. It sits behind them in the prototype chain, so real calls
 * never pass through it. Other names stay undefined, because tools probe objects for such as `then` and `toJSON`.
 */
export function explainMissingCalls(prototype: object): void {
  const calls = callsOf(prototype);
  const fallback = new Proxy(
    {},
    {
      get(target, name, receiver) {
        // Every shape's result is asked for its `then`, which must not cost a spelling check.
        if (typeof name === 'symbol' || name === 'then' || name in target) return Reflect.get(target, name, receiver);
        const advice = adviceOn(name, calls);
        if (!advice) return undefined;
        return () => {
          throw new TurtleboardError('no-such-call', `There is no ${name}(). ${advice}`);
        };
      },
    },
  );
  Object.setPrototypeOf(prototype, fallback);
}

/** `t.penColor = 'red'` is how a canvas is told. Here it would change nothing, and hide the call. */
export function refuseAssignments(prototype: object): void {
  for (const name of callsOf(prototype)) {
    const call = Reflect.get(prototype, name);
    function set(this: object, value: unknown): void {
      if (typeof value !== 'function') {
        throw new TurtleboardError('bad-program', `${name} is a call, so write ${name}(…) in place of ${name} = ….`);
      }
      Object.defineProperty(this, name, { value, writable: true, configurable: true });
    }
    Object.defineProperty(prototype, name, { get: () => call, set });
  }
}
