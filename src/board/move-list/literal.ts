/** What a pair of brackets holds, in JSON, Python or JavaScript. */
export interface Group {
  opening: string;
  items: Item[];
  /** False if its closing bracket is missing or of the wrong kind. */
  closed: boolean;
  from: number;
  to: number;
}

/** What stands between two commas. */
export interface Item {
  key?: string;
  parts: (string | Group)[];
}

const CLOSING: Record<string, string> = { '[': ']', '(': ')', '{': '}' };
const PIECE = /"(?:[^"\\\n]|\\.){0,400}"|'[^'\n,[\]]{0,400}'|[^\s,:=[\](){}]+|\S/y;

/** The outermost groups of a text. It keeps its own stack, so no depth of brackets overflows the real one. */
export function groupsOf(text: string): Group[] {
  const outermost: Group[] = [];
  const open: Group[] = [];
  for (let at = 0; at < text.length; ) {
    const group = open.at(-1);
    PIECE.lastIndex = at;
    // Outside brackets is prose, where a quote may be an apostrophe.
    const piece = (group && PIECE.exec(text)?.[0]) || text[at];
    const item = group?.items.at(-1);
    if ('[({'.includes(piece[0])) {
      const inner = { opening: piece, items: [{ parts: [] }], closed: false, from: at, to: text.length };
      (item?.parts ?? outermost).push(inner);
      open.push(inner);
    } else if (group && item && piece.trim() !== '') {
      if ('])}'.includes(piece[0])) {
        group.closed = piece === CLOSING[group.opening];
        group.to = at + 1;
        if (item.parts.length === 0 && item.key === undefined) group.items.pop();
        open.pop();
      } else if (piece === ',') group.items.push({ parts: [] });
      else if (':='.includes(piece) && item.parts.length === 1 && typeof item.parts[0] === 'string') {
        item.key = item.parts.pop() as string;
      } else item.parts.push(piece.replace(/^["'`]|["'`]$/g, ''));
    }
    at += piece.length;
  }
  return outermost;
}

/** An item's text, where any brackets inside it stand as […]. */
export function textOf(item: Item | undefined): string {
  return (item?.parts ?? []).map((part) => (typeof part === 'string' ? part : '[…]')).join(' ');
}

/** The groups directly inside an item. */
export function groupsIn(item: Item): Group[] {
  return item.parts.filter((part) => typeof part !== 'string');
}
