// A reader's work on a page's examples, in the browser's storage. The writer may change the page in between.
import { fnv1a } from '../../text/fnv1a.ts';

/** What an example is known by. The numbers are hashes. */
export interface Marks {
  id: string;
  language: string;
  /** Of the writer's code and goal. */
  source: number;
  heading: number;
  /** Of the paragraph before it. */
  intro: number;
}

export interface Example {
  marks: Marks;
  /** The writer's code. */
  original: string;
}

export interface Work {
  /** The reader's, unless it is the writer's. */
  code?: string;
  /** The hash of the goal that was matched. */
  solved?: number;
  /** The example as it was then, and its place among all those of its page. */
  original: string;
  page: Marks[];
  index: number;
}

const FORMAT = 1;

/** The start of the keys of this page's work. A hash counts if it is a route, such as #/learn, but not a slide's number. */
export function pageKey(): string {
  const path = location.pathname.replace(/(?:(?<=\/)index)?\.html?$/, '').replace(/\/$/, '');
  return `turtle-code:${FORMAT} ${path}${/^#!?\/[^\d?#][^?#]*/.exec(location.hash)?.[0] ?? ''} `;
}

export function describe(element: Element, language: string, original: string, goal = ''): Example {
  const headings = [...document.querySelectorAll('h1, h2, h3, h4, h5, h6')];
  const heading = fnv1a(headings.findLast((each) => isBefore(each, element))?.textContent ?? '');
  const before = element.previousElementSibling;
  const intro = fnv1a(before?.localName === 'p' ? before.textContent : '');
  return { original, marks: { id: element.id, language, source: fnv1a(original + goal), heading, intro } };
}

export function isBefore(one: Node, other: Node): boolean {
  return (one.compareDocumentPosition(other) & Node.DOCUMENT_POSITION_FOLLOWING) !== 0;
}

/** The source that each key has served in this visit. A page with tabs shows its examples in turn, in one place. */
const served = new Map<string, number>();

/** For each of a page's examples, the key that its work goes under, and that work if there is any. */
export function recall(page: string, examples: readonly Example[]): { key: string; work?: Work }[] {
  const found: { key: string; work?: Work }[] = [];
  const stored = storedUnder(page);
  for (const [key, work] of stored) {
    const index = follow(work, examples);
    const { source } = examples[index]?.marks ?? {};
    if (source === undefined || (served.get(key) ?? source) !== source) continue;
    if (!found[index] || work.page[work.index].source === source) found[index] = { key, work };
  }
  return examples.map(({ marks: { source } }, index) => {
    let key = found[index]?.key ?? `${page}${source} ${index}`;
    while (!found[index] && stored.has(key)) key += '+';
    served.set(key, source);
    return found[index] ?? { key };
  });
}

/** Says whether the browser took it. */
export function save(key: string, work: Work): boolean {
  try {
    if (work.code === undefined && work.solved === undefined) localStorage.removeItem(key);
    else localStorage.setItem(key, JSON.stringify(work));
    return true;
  } catch {
    return false;
  }
}

function storedUnder(page: string): Map<string, Work> {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(page));
    return new Map(keys.map((key) => [key, JSON.parse(localStorage[key])]));
  } catch {
    return new Map();
  }
}

/** Where the example that some work was done on is now, or -1 if it has gone. */
function follow(work: Work, examples: readonly Example[]): number {
  const now = examples.map(({ marks }) => marks);
  const own = work.page[work.index];
  for (const mark of ['id', 'source'] as const) {
    const isLikeIt = (marks: Marks) => marks[mark] === own[mark] && marks.language === own.language;
    const isUnique = [work.page, now].every((list) => list.filter(isLikeIt).length === 1);
    if (own[mark] && isUnique) return now.findIndex(isLikeIt);
  }
  // It has a twin, or has been changed, so the old page is laid beside the new one, as a diff does it.
  const likeness = (old: Marks, { marks, original }: Example): number => {
    const isSame = old.source === marks.source;
    const isAnother = !isSame && work.page.some(({ source }) => source === marks.source);
    if (isAnother || old.language !== marks.language || (old.id && marks.id && old.id !== marks.id)) return -1;
    const code = isSame ? 5 : old === own ? 2 * shareOfWords(work.original, original) : 0;
    return 0.1 + code + Number(old.heading === marks.heading) + Number(old.intro === marks.intro);
  };
  let row = [undefined, ...now].map(() => ({ score: 0, index: -1 }));
  for (const old of work.page) {
    const next = [row[0]];
    for (const [i, example] of examples.entries()) {
      const paired = { score: row[i].score + likeness(old, example), index: old === own ? i : row[i].index };
      next.push([next[i], row[i + 1], paired].reduce((best, each) => (each.score > best.score ? each : best)));
    }
    row = next;
  }
  return row[now.length].index;
}

/** How alike two programs are, from 0 to 1. */
function shareOfWords(...codes: [string, string]): number {
  const [one, other] = codes.map((code) => new Set(code.match(/\w+/g)));
  return [...one].filter((word) => other.has(word)).length / (new Set([...one, ...other]).size || 1);
}
