export const NO_TURTLE_MODULE = 'The turtle is handed to your function: export default (t) => { t.forward(100); }.';

/** Lines that only Python would accept, and how each is written here. */
const LINES: [RegExp, string][] = [
  [/^#/, 'Here a comment starts with //, not with #.'],
  [/^("""|''')/, 'Here a long comment goes between /* and */.'],
  [/^def\s+(\w+)\s*\(([^)]*)\).*/, 'Here a function is written: function $1($2) { … }.'],
  [
    /^for\s*\(?\s*(\w+)\s+in\s+range\s*\(\s*(\w+)\s*\).*/,
    'Here a counting loop is written: for (let $1 = 0; $1 < $2; $1++) { … }.',
  ],
  [/^for\s+(\w+)\s+in\s+range\b.*/, 'Here a counting loop is written: for (let $1 = from; $1 < to; $1++) { … }.'],
  [/^for\s+(\w+)\s+in\s+(.+?):.*/, 'Here a loop over a list is written: for (const $1 of $2) { … }.'],
  [/^(import|from)\s+turtle\b(?!\s+from).*/, `Leave this line out. ${NO_TURTLE_MODULE}`],
  [/^(import|from)\s+math\b(?!\s+from).*/, 'Leave this line out: Math.sin, Math.sqrt and Math.PI are always there.'],
  [/^(import|from)\s+random\b(?!\s+from).*/, 'Leave this line out, and use t.random(low, high).'],
  [/^from\s+turtleboard\s+import\s+([\w, ]*\w).*/, "Here an import is written: import { $1 } from 'turtleboard';"],
  [/^from\s+\.?(\w+)\s+import\s+([\w, ]*\w).*/, "Here an import is written: import { $2 } from './$1.ts';"],
  [/^from\s+\S+\s+import\b.*/, "Here an import lists its names, and then the file: import { sun } from './sun.ts';"],
  [/^(}\s*)?elif\b.*/, 'Here elif is written: else if (…) { … }.'],
  [/^(if|while)\s.*:$/, 'Here it takes parentheses and braces, and no colon: $1 (…) { … }.'],
  [/^(}\s*)?else\s*:.*/, 'Here it takes braces, and no colon: else { … }.'],
  [/.*\s#.*/, 'Here a comment starts with //, not with #.'],
  [/.*\blambda\b.*/, 'Here a short function is written: (x) => x * 2.'],
  [/.*\s(and|or)\s.*|.*\bnot\s.*/, 'Here "and" is written &&, "or" is written || and "not" is written !.'],
];

const NAMES: Record<string, string> = {
  print: 'Here it is console.log(…).',
  True: 'Here it is spelled true.',
  False: 'Here it is spelled false.',
  None: 'Here it is null.',
  pass: 'Leave it out: empty braces do nothing.',
  range: 'Here a counting loop is written: for (let i = 0; i < 4; i++) { … }.',
  len: 'Here the length of a list is list.length.',
  str: 'Here it is String(…).',
  int: 'Here it is Math.trunc(…).',
  float: 'Here it is Number(…).',
  math: 'Here it is spelled Math.',
  pi: 'Here it is Math.PI.',
  random: 'Use t.random(low, high).',
  randint: 'Use t.random(low, high).',
  turtle: NO_TURTLE_MODULE,
  Turtle: NO_TURTLE_MODULE,
};

const METHODS: Record<string, string> = {
  append: 'Here a list grows with list.push(item).',
  extend: 'Here a list takes the items of another with list.push(...other).',
  insert: 'Here it is list.splice(place, 0, item).',
  index: 'Here it is spelled indexOf().',
  upper: 'Here it is spelled toUpperCase().',
  lower: 'Here it is spelled toLowerCase().',
  strip: 'Here it is spelled trim().',
};

/** Advice on a line that could not be read, if it is Python. */
export function habitIn(line: string): string | undefined {
  const bare = line.trim().slice(0, 300);
  const code = bare.startsWith('"""') || bare.startsWith("'''") ? bare : withoutWords(bare);
  for (const [pattern, advice] of LINES) {
    const found = pattern.exec(code);
    if (found) return `This looks like Python. ${found[0].replace(pattern, advice)}`;
  }
  return undefined;
}

/** What is in quotes or in a comment says nothing about the language. */
function withoutWords(line: string): string {
  return line.replace(/(['"`]).*?(\1|$)|\/\/.*/g, (words) => (words[0] === '/' ? '' : '…')).trim();
}

export function habitNamed(name: string): string | undefined {
  return Object.hasOwn(NAMES, name) ? NAMES[name] : undefined;
}

export function habitCalled(method: string): string | undefined {
  return Object.hasOwn(METHODS, method) ? METHODS[method] : undefined;
}
