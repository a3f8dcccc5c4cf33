/** What a pair of brackets holds, in JSON, Python or JavaScript. */
export interface Group {
  opening: string;
  items: Item[];
  /** False if its closing bracket is missing or of the wrong kind. */
  closed: boolean;
  from: number;
  to: number;
  line: number;
  lastLine: number;
}

/** What stands between two commas. */
export interface Item {
  key?: string;
  parts: (string | Group)[];
  /** The parts as they were written. */
  text: string;
  line: number;
}

const CLOSING: Record<string, string> = { '[': ']', '(': ')', '{': '}' };
const PIECE = /"(?:[^"\\\n]|\\.){0,400}"|'[^'\n[\]]{0,400}'(?!\w)|[^\s,:=[\](){}]+|\S/y;

/** The outermost groups of a text. It keeps its own stack, so no depth of brackets overflows the real one. */
export function groupsOf(text: string): Group[] {
  const outermost: Group[] = [];
  const open: Group[] = [];
  const starts = new Map<Item, number>();
  let line = 1;
  for (let at = 0, piece = ''; at < text.length; at += piece.length) {
    const group = open.at(-1);
    const item = group?.items.at(-1);
    PIECE.lastIndex = at;
    // Outside brackets is prose, where a quote may be an apostrophe.
    piece = (group && PIECE.exec(text)?.[0]) || text[at];
    if (piece === '\n') line++;
    if (piece.trim() === '') continue;
    const isFrown = !group && /^:\(\s/.test(text.slice(at - 1, at + 2));
    const isOpening = '[({'.includes(piece) && !isFrown;
    if (group && item) {
      if ('])}'.includes(piece)) {
        Object.assign(group, { closed: piece === CLOSING[group.opening], to: at + 1, lastLine: line });
        if (item.parts.length === 0 && item.key === undefined) group.items.pop();
        open.pop();
        const outer = open.at(-1)?.items.at(-1);
        if (outer) outer.text = text.slice(starts.get(outer), at + 1);
      } else if (piece === ',') group.items.push({ parts: [], text: '', line });
      else if (':='.includes(piece) && item.key === undefined && item.parts.length === 1 && !groupsIn(item)[0]) {
        Object.assign(item, { key: item.text, parts: [], text: '' });
      } else {
        if (item.parts.length === 0) {
          starts.set(item, at);
          item.line = line;
        }
        item.text = text.slice(starts.get(item), at + piece.length);
        if (!isOpening) item.parts.push(piece);
      }
    }
    if (isOpening) {
      const items = [{ parts: [], text: '', line }];
      const inner = { opening: piece, items, closed: false, from: at, to: text.length, line, lastLine: line };
      (item?.parts ?? outermost).push(inner);
      open.push(inner);
    }
  }
  return outermost;
}

/** The groups directly inside an item. */
export function groupsIn(item: Item): Group[] {
  return item.parts.filter((part) => typeof part !== 'string');
}
