import { linesAround } from './brackets.ts';

/**
 * Slips that JavaScript can read, and so fail only later and in other words. A pattern is tried on the fault's message
 * with a line of code below it, and its advice takes the place of both.
 */
const SLIPS: [pattern: RegExp, advice: string, code?: string][] = [
  [
    // for (const x in [10, 20]) gives "0" and "1".
    /^.*"(\d+)".*\n(?!.*['"]\1['"]).*\bfor\s*\(\s*((?:const|let|var)\s+(\w+))\s+in\b.*/,
    'With in, $3 is each place in the list, as text: "0", "1" and so on. For the list\'s items, write of: for ($2 of …).',
  ],
  [
    // (10, 20) is just 20.
    /^(.*\bgot (?:nothing|-?\d).*)\n.*[(,=:[]\s*\(([^()]{1,40},[^()]{1,40})\)(?!\s*[=:]).*/,
    "$1 Python's tuple is a list here, so write [$2] in place of ($2).",
  ],
  [
    // circle(10, extent=90) assigns to a name that was never made.
    /^There is nothing called (\w+)\..*\n(?!\s*(?:for|if|while)\b)(?:.*\w\(|.*,)?\s*\1\s*=(?![=>])[^;(){}]*[,)].*/,
    'There are no keyword arguments here. Leave out "$1=" and give the values in order. Only an option has a name, and it goes in braces, as in { align: … }.',
    'python-habit',
  ],
  [
    // use(cloud()) calls the shape at once, and this row and the next tell it with and without values.
    /^(?:use\(\) needs a function|There is no turtle here).*\n.*\.use\(\s*(\w+)\(\s*t?\s*\).*/,
    'use() calls $1 for you, and hands it the turtle. Write t.use($1).',
  ],
  [
    /^(?:use\(\) needs a function|There is no turtle here).*\n.*\.use\(\s*(\w+)\((?:t,\s*)?((?:[^()]|\([^()]*\))*)\).*/,
    'use() calls $1 for you, and hands it the turtle. Write t.use($1, $2).',
  ],
];

/** The slip behind a fault: on its line, in a loop around that, or where a name on that line was made. */
export function findSlip(
  fault: string,
  code: string,
  line = 0,
): { message: string; line: number; code?: string } | undefined {
  const lines = code.split('\n').map((text) => text.slice(0, 300));
  const used = lines[line - 1]?.split(/\W+/) ?? [];
  const made = lines.flatMap((text, i) =>
    used.includes(/^\s*(?:const|let|var)\s+(\w+)/.exec(text)?.[1] ?? ' ') ? i + 1 : [],
  );
  const heading = /\)\s*$/.test(lines[line - 2] ?? '') ? [line - 1] : [];
  for (const at of [...linesAround(code, line), ...heading, ...made]) {
    const text = `${fault}\n${lines[at - 1]}`;
    const [pattern, advice, kind] = SLIPS.find(([pattern]) => pattern.test(text)) ?? [];
    if (pattern && advice) return { message: text.replace(pattern, advice), line: at, ...(kind && { code: kind }) };
  }
  return undefined;
}
