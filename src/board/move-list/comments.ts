// A # that belongs to a spreadsheet's error (#N/A), to a damaged move (c#) or to a number (#3 c2) starts no comment.
const HASH = /(?<!\p{L})#(?!N\/A|[A-Z/0]{3,6}[!?]|#+[,;\t]|\d+[.:)]?[ \t,;]+[[('"]*[A-Za-z]['", \t;]*\d)[^\n]*/u;
const SLASHES = /(?<!:)\/\/[^\n]*/;
const FENCE = /^(?:```|~~~)[\w-]*$/;
const LINE_COMMENT = [HASH, SLASHES, FENCE].map((pattern) => pattern.source).join('|');
const BLOCKS: Record<string, string> = { '/*': '*/', '<!--': '-->', '"""': '"""', "'''": "'''" };

/** The text without its Python, JavaScript and Markdown comments. */
export function withoutComments(text: string): string {
  // Three quotes after a = open a text that may hold the moves, so only those that start a line are a comment.
  const opening = new RegExp(`${LINE_COMMENT}|/\\*|<!--|^"""|^'''`, 'gmu');
  let kept = '';
  let from = 0;
  for (let match = opening.exec(text); match; match = opening.exec(text)) {
    const closing = BLOCKS[match[0]] ?? '';
    const end = text.indexOf(closing, opening.lastIndex);
    // A comment that never closes stays, so that it hides no moves.
    if (end < 0) break;
    kept += `${text.slice(from, match.index)} `;
    from = opening.lastIndex = end + closing.length;
  }
  return kept + text.slice(from);
}
