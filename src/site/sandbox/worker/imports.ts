import * as library from '../../../entries/index.ts';
import { checkOptions, quote, TurtleboardError } from '../../../error.ts';
import { nearest } from '../../../text/nearest.ts';
import { DRAW_OPTIONS, type DrawOptions } from '../../../turtle/draw.ts';
import type { Program } from '../../../turtle/turtle.ts';
import { NO_TURTLE_MODULE } from '../../../user-code/explain/python-habits.ts';
import type { Tracer } from '../../../user-code/tracer.ts';

export const LIBRARY_NAMES = Object.keys(library);

/** What an `import` of anything but a file calls. The library's `draw` is the run's own, so that it is traced too. */
export function importer(tracer: Tracer): (name: string) => unknown {
  function draw(program: Program, options: DrawOptions = {}) {
    checkOptions('draw', options, DRAW_OPTIONS);
    return tracer.record(program, options);
  }
  const exported = new Proxy(
    { ...library, draw, __esModule: true },
    {
      get(target, name) {
        if (typeof name === 'symbol' || name === 'then' || name in target) return Reflect.get(target, name);
        const meant = nearest(name, LIBRARY_NAMES);
        const advice = meant ? `Did you mean ${meant}?` : "Import names in braces: import { draw } from 'turtleboard'.";
        throw new TurtleboardError('bad-import', `'turtleboard' has no export called ${name}. ${advice}`);
      },
    },
  );
  return (name) => {
    if (name === 'turtleboard') return exported;
    const only = "Here a file can import only from 'turtleboard', and from your other files, as in './shapes.ts'.";
    const advice = name === 'turtle' ? NO_TURTLE_MODULE : only;
    throw new TurtleboardError('bad-import', `Cannot import ${quote(String(name))}. ${advice}`);
  };
}
