// Each engine has its own words for a fault. They are listed here for V8 (Chromium and Node), Firefox and WebKit.

const WORDINGS = {
  unknownName: [
    /^([\w$]+) is not defined\b/,
    /^assignment to undeclared variable ([\w$]+)/,
    /^Can't find variable: ([\w$]+)/,
  ],
  readOfUndefined: [
    /^Cannot read properties of undefined \(reading '(\w+)'\)/,
    /^can't access property "(\w+)", .* is undefined$/,
    /^undefined is not an object \(evaluating '.*\.(\w+)'\)$/s,
  ],
  constAssigned: [/^Assignment to constant/, /^invalid assignment to const/],
  /** WebKit says this of a const, and of a frozen object too. */
  readOnly: [/^Attempted to assign to readonly property/],
  declaredTwice: [
    /^Identifier '(.+)' has already been declared/,
    /^redeclaration of .* (\S+)$/,
    /^Cannot declare an? .*(?:twice|shadows).* '(.+)'/,
  ],
  /** `#comment` reads as the name of a class's private field. */
  privateName: [
    /^Private field '#/,
    /^private names aren't valid|^reference to undeclared private/,
    /private name|private field/,
  ],
  unknownSign: [/^Invalid or unexpected token/, /^illegal character/, /^Invalid character/],
  endlessRecursion: [/call stack/, /too much recursion/],
};

/** Undefined if the message is about another kind of fault. Otherwise it has the name in the message, if there is one. */
export function matchWording(kind: keyof typeof WORDINGS, message: string): { name: string } | undefined {
  for (const wording of WORDINGS[kind]) {
    const found = wording.exec(message);
    if (found) return { name: found[1] ?? '' };
  }
  return undefined;
}
