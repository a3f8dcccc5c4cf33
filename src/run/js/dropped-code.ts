// Sucrase removes whatever it reads as a type, and checks nothing. These find what it would remove that was meant to run.

/** A word or a sign, as sucrase read it. */
export interface Token {
  start: number;
  end: number;
  isType: boolean;
  /** For the `=` of a declaration, the index of the token after its value. */
  rhsEndIndex?: number | null;
}

interface Word extends Token {
  text: string;
  /** The index of the innermost bracket that is open before it, or -1. */
  within: number;
  /** For an opening bracket, the index of the closing one. */
  closer?: number;
  startsLine: boolean;
}

const NAME = /^[\p{L}_$]/u;
const MAKES_VALUE = /^(const|let|var|function|class|enum)$/;
const GOES_WITH_TYPES = /^(export|import|type|interface|declare|namespace|module|extends)$/;

/** The first code that would be lost: what to say of it, and its offset. */
export function droppedCode(code: string, tokens: readonly Token[]): { message: string; at: number } | undefined {
  const words = wordsOf(code, tokens);
  for (const [i, { isType, start }] of words.entries()) {
    const message = isType && (codeInNamespace(words, i) ?? namedArgument(words, i) ?? missingBody(words, i));
    if (message && !isDeclared(words, i)) return { message, at: start };
  }
  return undefined;
}

function wordsOf(code: string, tokens: readonly Token[]): Word[] {
  const words: Word[] = [];
  let within = -1;
  for (const [i, { start, end, isType }] of tokens.entries()) {
    // What a template says may look like anything.
    const isQuoted = /^[`}]$/.test(words[i - 1]?.text ?? '') && /^(`|\$\{)/.test(code.slice(end, end + 2));
    const startsLine = code.slice(tokens[i - 1]?.end, start).includes('\n');
    const text = isQuoted && tokens[i - 1].end === start ? '' : code.slice(start, end);
    words.push({ start, end, isType, text, within, startsLine });
    if (/^([([{]|\$\{)$/.test(text)) within = i;
    else if (/^[)\]}]$/.test(text) && within >= 0) {
      words[within].closer = i;
      within = words[within].within;
    }
  }
  return words;
}

/** The index of the word that opens `namespace A.B {`, `module 'a' {` or `global {`, given its brace. */
function headOf(words: Word[], brace: number): number {
  let name = brace - 1;
  while (words[name - 1]?.text === '.') name -= 2;
  return words[name]?.text === 'global' ? name : name - 1;
}

/** What is under `declare` is only being described. */
function isDeclared(words: Word[], i: number): boolean {
  if (words[i - 1]?.text === 'declare') return true;
  return words[i].within > 1 && isDeclared(words, Math.max(0, headOf(words, words[i].within)));
}

function codeInNamespace(words: Word[], i: number): string | undefined {
  const { text, within, startsLine } = words[i];
  if (within < 0 || words[within].text !== '{' || !NAME.test(text) || GOES_WITH_TYPES.test(text)) return undefined;
  const head = words[headOf(words, within)];
  if (!head?.isType || !/^(namespace|module)$/.test(head.text)) return undefined;
  const startsStatement = /^([{};]|export)$/.test(words[i - 1].text) || (startsLine && MAKES_VALUE.test(text));
  if (!startsStatement) return undefined;
  return `it is inside a ${head.text}, which can hold only types here. Move the code out, or into a file of its own.`;
}

/** In `t.circle(radius: 5)`, the 5 reads as a type. */
function namedArgument(words: Word[], i: number): string | undefined {
  const [name, colon, value] = [words[i - 1], words[i], words[i + 1]];
  const bracket = words[colon.within];
  if (colon.text !== ':' || bracket?.text !== '(' || bracket.isType || name.isType) return undefined;
  const after = words[(bracket.closer ?? 0) + 1];
  const isParameter = after.text === '=>' || after.text === '{' || (after.text === ':' && after.isType);
  if (isParameter || !/^[(,]$/.test(words[i - 2].text) || !/^([-\d.'"`[]|true$|false$)/.test(value.text)) {
    return undefined;
  }
  return `a call takes no names. Leave out "${name.text}:", or put options in braces, as in { ${name.text}: … }.`;
}

/** A function with no braces reads as one of several signatures, of which the last would have the body. */
function missingBody(words: Word[], i: number): string | undefined {
  if (words[i].text !== 'function' || !/^[(<]$/.test(words[i + 2]?.text) || !NAME.test(words[i + 1].text)) {
    return undefined;
  }
  const name = words[i + 1].text;
  const hasBody = words.some(
    ({ text, isType }, at) => text === name && !isType && /^(function|\*)$/.test(words[at - 1]?.text),
  );
  return hasBody ? undefined : `the function ${name} has no body. Put its code in braces: function ${name}(…) { … }.`;
}
