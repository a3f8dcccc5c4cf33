import { describe } from '../error.ts';
import { badArgument, run } from './arguments.ts';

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

/** What differs between the two calls that add others. */
const ADDERS = {
  extend: { noun: 'shape', example: 'leaf', perform: (t: User, own: never, args: unknown[]) => t.use(own, ...args) },
  teach: {
    noun: 'call',
    example: 'hop',
    perform: (t: User, own: never, args: unknown[]) => run('teach', own, t, ...args),
  },
};

/** What each call was made from, so that the same one can be given twice. */
const origins = new WeakMap<object, { adder: string; own: unknown }>();

export function addCalls(turtle: User, adder: keyof typeof ADDERS, functions: Shapes): void {
  const { noun, example, perform } = ADDERS[adder];
  if (typeof functions !== 'object' || functions === null || Array.isArray(functions)) {
    const needs = `${adder}() needs its ${noun}s in braces, as in ${adder}({ ${example} })`;
    throw badArgument(`${needs}, but got ${describe(functions)}.`);
  }
  const named = Object.entries(functions);
  for (const [name, own] of named) {
    if (typeof own !== 'function') {
      throw badArgument(`${adder}() needs a function (t, …) => … for ${name}, but got ${describe(own)}.`);
    }
    const origin = name in turtle ? origins.get(Reflect.get(turtle, name)) : { adder, own };
    // With a `then`, a turtle would be taken for a promise.
    if (name === 'then' || origin?.own !== own || origin.adder !== adder) {
      throw badArgument(`The name ${name} is taken. Give your ${noun} another, as in ${adder}({ ${name}2: ${name} }).`);
    }
  }
  for (const [name, own] of named) {
    function call(this: User, ...args: unknown[]): User {
      perform(this, own as never, args);
      return this;
    }
    origins.set(call, { adder, own });
    Object.defineProperty(turtle, name, { value: call, configurable: true });
  }
}
