import { tokenize } from '../files/words.ts';
import { linesAround } from './brackets.ts';
import { NO_TURTLE_MODULE } from './python-habits.ts';

/** `draw(…) {`, `draw: (…) =>` or `draw: function (…)`, and so for a theme's other programs. */
const THEME_PROGRAM = /(?<![.\w])(draw|land|win|backdrop)\s*(?::\s*(?:function\s*)?)?\(\s*(\w*)[^()]*\)\s*(?:\{|=>)/;
const SHAPE = /\bfunction\s+(\w+)\s*\(([^()]*)\)|\b(?:const|let)\s+(\w+)\s*=\s*\(([^()]*)\)\s*=>/;

/** `eye(size) {`, `eye: (size) =>`, `eye = (size) =>` or `use((size) =>`, with its name and its parameters. */
const HEADING = /\b(\w+)\s*(?:[:=(]\s*)?\(((\w+)[^()]*)\)\s*(?:\{|=>)/g;
/** What a call says when it is given a turtle, or a sum with one, for a number or a color. */
const GIVEN_A_TURTLE = /got (an object|NaN)|gradient needs \{ from/;

/** How to get a turtle to a line that calls one `name`, and has none. */
export function adviceOnTurtle(name: string, code: string, line = 0): string {
  const around = textsAround(code, line);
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

/** A shape that leaves the turtle out of its parameters is handed it all the same, in the first of them. */
export function shapeWithoutTurtle(refusal: string, code: string, line = 0): string | undefined {
  if (!GIVEN_A_TURTLE.test(refusal)) return undefined;
  const around = textsAround(code, line);
  const used = Array.from(tokenize(around[0]), ({ word }) => word);
  for (const [, shape, parameters, first] of around.flatMap((text) => [...text.matchAll(HEADING)])) {
    const isShape =
      shape === 'use' || new RegExp(`\\.(use\\(\\s*|(extend|teach)\\(\\s*\\{[^]*\\b)${shape}\\b`).test(code);
    const isTurtle = /^(t|turtle|_\w*)$/.test(first) || new RegExp(`\\b${first}\\s*\\.`).test(code);
    if (!isShape || isTurtle || !used.includes(first) || /^(if|while|switch)$/.test(shape)) continue;
    const written = shape === 'use' ? `(t, ${parameters}) => …` : `${shape}(t, ${parameters})`;
    return `Your function takes the turtle first, so here ${first} is the turtle. Write ${written}.`;
  }
  return undefined;
}

function textsAround(code: string, line: number): string[] {
  const lines = code.split('\n');
  return linesAround(code, line).map((at) => lines[at - 1] ?? '');
}
