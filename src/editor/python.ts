import { type CompletionSource, ifNotIn } from '@codemirror/autocomplete';
import { globalCompletion, localCompletionSource, pythonLanguage } from '@codemirror/lang-python';
import { indentUnit } from '@codemirror/language';
import { Prec } from '@codemirror/state';
import { completionWith } from './state.ts';

/** The everyday calls of Python's turtle, the most usual first. */
const CALLS = `forward(distance) backward(distance) left(angle) right(angle) goto(x, y) teleport(x, y) home()
  setheading(angle) setx(x) sety(y) circle(radius, extent, steps) dot(size, color) penup() pendown() pensize(width)
  color(pen, fill) pencolor(color) fillcolor(color) begin_fill() end_fill() write(text, move, align, font)
  speed(speed) hideturtle() showturtle() shape(name) shapesize(width, length, outline) stamp() position() xcor()
  ycor() heading() towards(x, y) distance(x, y) clear() reset() undo() clone() Turtle() Screen() setup(width, height)
  bgcolor(color) title(text) colormode(mode) tracer(n, delay) update() done()`;

const OPTIONS = [...CALLS.matchAll(/(\w+)(\(.*?\))/g)].map(([, label, detail], i) => ({ label, detail, boost: -i }));

const turtleCalls: CompletionSource = (context) => {
  const typed = context.matchBefore(/\w*/);
  if (!typed || /^\d/.test(typed.text) || context.matchBefore(/\b(math|random|time)\.\w*|\b\d+\.\w*/)) return null;
  const isDue = typed.text || context.explicit || context.matchBefore(/\./);
  return isDue ? { from: typed.from, options: OPTIONS, validFor: /^\w*$/ } : null;
};

/** One letter is most often a whole name already: t, x, i. */
const afterTwoLetters =
  (source: CompletionSource): CompletionSource =>
  (context) =>
    context.explicit || context.matchBefore(/\w\w|\.\w?/) ? source(context) : null;

const SOURCES = [
  ifNotIn(['String', 'FormatString', 'Comment'], turtleCalls),
  localCompletionSource,
  globalCompletion,
].map(afterTwoLetters);

/** CodeMirror steps over three closing quotes at one press, so a docstring that is typed in full would end in five. */
const closing = { closeBrackets: { stringPrefixes: ['f', 'r', 'b'] } };

export const PYTHON = [
  Prec.high(pythonLanguage.data.of(closing)),
  pythonLanguage,
  indentUnit.of('    '),
  completionWith(SOURCES),
];
