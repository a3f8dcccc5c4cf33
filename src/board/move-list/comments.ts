/** Where a # starts no comment. */
const NO_COMMENT = [
  /#(?:N\/A|[A-Z/0]{3,6}[!?]|#+[,;\t])/, // a spreadsheet's error
  /#\d+[.:)]?[ \t,;]+[[('"]*[A-Za-z]['", \t;]*\d/, // a move's number: #3 c2
  /(?<=\p{L})#|(?<=\d)#(?=[a-g]\d)|#[,;\t] ?\d/u, // a damaged move: c#, c2#d1 or #,2
  /(?<=["']: ?)"[^"\n]*"/, // a text in JSON
];
const COMMENT = /#[^\n]*|(?<!:)\/\/[^\n]*|^ *(?:```|~~~)[\w-]* *$|\/\*|<!--|"""|'''/;
const CLOSING: Record<string, string> = { '/*': '*/', '<!--': '-->', '"""': '"""', "'''": "'''" };

/** The text without its Python, JavaScript and Markdown comments. Every line keeps its place. */
export function withoutComments(text: string): string {
  const opening = new RegExp(`(${NO_COMMENT.map((pattern) => pattern.source).join('|')})|${COMMENT.source}`, 'gmu');
  let kept = '';
  let from = 0;
  for (let match = opening.exec(text); match; match = opening.exec(text)) {
    if (match[1]) continue;
    const closing = CLOSING[match[0]] ?? '';
    const end = text.indexOf(closing, opening.lastIndex);
    // A comment that never closes stays, so that it hides no moves.
    if (end < 0) break;
    opening.lastIndex = end + closing.length;
    // Three quotes after a = open a text that may hold the moves, so only those that start a line are a comment.
    if (closing === match[0] && match.index > 0 && text[match.index - 1] !== '\n') continue;
    kept += `${text.slice(from, match.index)} ${text.slice(match.index, end).replace(/[^\n]+/g, '')}`;
    from = opening.lastIndex;
  }
  return kept + text.slice(from);
}
