import { bracketsAround } from './brackets.ts';
import { NO_TURTLE_MODULE } from './python-habits.ts';

/** `draw(…) {`, `draw: (…) =>` or `draw: function (…)`, and so for a theme's other programs. */
const THEME_PROGRAM = /(?<![.\w])(draw|land|win|backdrop)\s*(?::\s*(?:function\s*)?)?\(\s*(\w*)[^()]*\)\s*(?:\{|=>)/;
const SHAPE = /\bfunction\s+(\w+)\s*\(([^()]*)\)|\b(?:const|let)\s+(\w+)\s*=\s*\(([^()]*)\)\s*=>/;

/** How to get a turtle to a line that calls one `name`, and has none. */
export function adviceOnTurtle(name: string, code: string, line = 0): string {
  const lines = code.split('\n');
  const around = [line, ...bracketsAround(code, line).map((bracket) => bracket.line)].map((at) => lines[at - 1] ?? '');
  const [, program, given] = around.map((text) => THEME_PROGRAM.exec(text)).find(Boolean) ?? [];
  if (given) return `Here the turtle is called ${given}, so write ${given} in place of ${name}.`;
  if (program) return `The turtle is handed to ${program}, so name it there: ${program}(${name}) { … }.`;
  const isExported = around.some((text) => /\bexport\s+default\b/.test(text));
  const found = isExported ? undefined : around.map((text) => SHAPE.exec(text)).findLast(Boolean);
  if (found) {
    const [shape, others] = [found[1] ?? found[3], (found[2] ?? found[4]).trim()];
    const [taken, handed] = others ? [`${name}, ${others}`, `${name}, …`] : [name, name];
    return `Let ${shape} take the turtle, as (${taken}), and hand it over in each call: ${shape}(${handed}).`;
  }
  const isTheme = /\btokens\s*[:,}]/.test(code);
  return isTheme ? "The turtle is handed to each token's draw(t) { … }, so move this line into one." : NO_TURTLE_MODULE;
}
