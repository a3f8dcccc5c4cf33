import { describe } from '../error.ts';
import { badArgument } from './arguments.ts';

/** Functions that take a turtle first, by name. */
export type Shapes = Record<string, (t: never, ...args: never[]) => unknown>;

/** A turtle's call for each of them. It takes the shape's other arguments, and gives the turtle back. */
export type CallsFor<Own> = {
  [Name in keyof Own]: Own[Name] extends (t: never, ...args: infer Args) => unknown
    ? <Self>(this: Self, ...args: Args) => Self
    : never;
};

interface User {
  use(shape: never, ...args: unknown[]): unknown;
}

/** The shape behind each call, so that the same one can be given twice. */
const shapesOfCalls = new WeakMap<object, unknown>();

export function extend(turtle: User, shapes: Shapes): void {
  if (typeof shapes !== 'object' || shapes === null || Array.isArray(shapes)) {
    throw badArgument(`extend() needs its shapes in braces, as in extend({ leaf }), but got ${describe(shapes)}.`);
  }
  const named = Object.entries(shapes);
  for (const [name, shape] of named) {
    if (typeof shape !== 'function') {
      throw badArgument(`extend() needs a function (t, …) => … for ${name}, but got ${describe(shape)}.`);
    }
    // With a `then`, a turtle would be taken for a promise.
    if (name === 'then' || (name in turtle && shapesOfCalls.get(Reflect.get(turtle, name)) !== shape)) {
      throw badArgument(`The name ${name} is taken. Give your shape another, as in extend({ ${name}2: ${name} }).`);
    }
  }
  for (const [name, shape] of named) {
    function call(this: User, ...args: unknown[]): unknown {
      return this.use(shape as never, ...args);
    }
    shapesOfCalls.set(call, shape);
    Object.defineProperty(turtle, name, { value: call, configurable: true });
  }
}
