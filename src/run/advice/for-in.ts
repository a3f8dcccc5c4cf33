import { bracketsAround } from './brackets.ts';

const FOR_IN = /\bfor\s*\(\s*((?:const|let|var)\s+(\w+))\s+in\b/;

/** `for (const x in list)` gives "0", "1", …, and a call that refuses one of those is not where the fault is. */
export function forInBehind(
  refusal: string,
  code: string,
  line: number,
): { message: string; line: number } | undefined {
  const [, place] = /"(\d+)"/.exec(refusal) ?? [];
  const lines = code.split('\n');
  if (!place || new RegExp(`['"]${place}['"]`).test(lines[line - 1])) return undefined;
  const isBodyOfLineAbove = /\)\s*$/.test(lines[line - 2] ?? '');
  const around = bracketsAround(code, line).map((bracket) => bracket.line);
  for (const at of [line, ...(isBodyOfLineAbove ? [line - 1] : []), ...around]) {
    const [, declaration, name] = FOR_IN.exec(lines[at - 1] ?? '') ?? [];
    if (!name) continue;
    const problem = `With in, ${name} is each place in the list, as text: "0", "1" and so on.`;
    return { message: `${problem} For the list's items, write of: for (${declaration} of …).`, line: at };
  }
  return undefined;
}
