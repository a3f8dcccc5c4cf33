import type { RulesName } from '../../../numbers/puzzle.ts';
import { displayOptionsOf } from '../../../spec/display.ts';
import { type Entries, keyMeant, keyNamed } from '../../../spec/keys.ts';
import { puzzleOf } from '../../../spec/puzzle.ts';
import { showOf } from '../../../spec/show.ts';
import { choiceAt, tilesIn, wholeAt } from '../../../spec/values.ts';
import { textOfPuzzle } from '../../puzzle/puzzle-fields.tsx';
import { readNote, writeNote } from '../../storage/notes.ts';
import { LinkReader } from '../../ui/link-reader.ts';
import { type Draft, OPENING, RULE_NAMES, SHOWS } from './draft.ts';
import { keysOf, specAsTyped } from './snippets.ts';

const MOST_STEPS = 1000;

/** Keeps all that is sound in a link. What has a text field goes into it, right or wrong; `fault` tells of the rest. */
export function parseLink(query: URLSearchParams): { draft: Draft; step?: number; fault?: string } {
  const link = new LinkReader(query);
  const entries: { [Key in keyof Entries]: string } = {};
  for (const [name, text] of query) {
    if (keyMeant(name)) link.check(() => Object.assign(entries, { [keyNamed(name)]: text }));
  }
  const choice = <Name extends string>(key: keyof Entries, names: Record<Name, string>) =>
    link.check(() => choiceAt(entries, key, Object.keys(names) as Name[]));
  const look = (key: keyof Entries) => link.check(() => displayOptionsOf({ [key]: entries[key] }));

  const [show = 'tree', rules = 'countdown'] = [choice('show', SHOWS), choice('rules', RULE_NAMES)];
  link.check(() => showOf({ ...entries, show }));
  const hasPuzzle = 'tiles' in entries || 'target' in entries;
  const dealt = !hasPuzzle && 'seed' in entries ? link.check(() => puzzleOf({ ...entries, rules })) : undefined;
  const typed = { tiles: entries.tiles ?? '', target: entries.target ?? (rules === 'make24' ? '24' : '') };
  const usual = rules === 'make24' ? { tiles: '3 3 8 8', target: '24' } : OPENING;
  const { tiles, target } = dealt ? textOfPuzzle(dealt) : hasPuzzle ? typed : usual;
  const isArithmetic = 'expression' in entries && show !== 'deal';
  const background = look('background') && entries.background;
  const draft: Draft = {
    topic: isArithmetic ? 'arithmetic' : 'puzzle',
    expression: entries.expression ?? OPENING.expression,
    tiles,
    target,
    rules,
    show,
    source: 'working' in entries ? 'working' : 'solution',
    solution: entries.solution ?? '1',
    working: entries.working ?? '',
    highlight: link.check(() => wholeAt(entries, 'highlight', 1, MOST_STEPS)),
    caption: entries.caption ?? '',
    palette: look('palette')?.palette ?? look('background')?.palette ?? 'auto',
    animated: Object.keys(entries).length === 0 || (look('animated')?.animated ?? false),
    loop: look('loop')?.loop ?? true,
    linked: { alt: entries.alt, background, width: look('width')?.width },
  };
  const step = link.check(() => wholeAt(entries, 'step', 0, MOST_STEPS));
  return { draft, step, fault: link.faults.link };
}

// An address holds only the fields of its picture. Those that are out of sight outlast a reload in the tab's own notes.
const KEY = 'turtleboard:diagrams';

export function saveFields(draft: Draft): void {
  const { expression, working, tiles, target, rules } = draft;
  const link = String(new URLSearchParams(keysOf(specAsTyped(draft))));
  writeNote(KEY, String(new URLSearchParams({ expression, working, tiles, target, rules, link })), 'sessionStorage');
}

/** A link's draft, with this tab's text in the fields that it has no use for. With no keys it opens as it was left. */
export function openLink(query: URLSearchParams): ReturnType<typeof parseLink> {
  const noted = Object.fromEntries(new URLSearchParams(readNote(KEY, 'sessionStorage')));
  const { expression, working, tiles, target, rules } = noted;
  const link = parseLink(String(query) ? query : new URLSearchParams(noted.link));
  const { draft } = link;
  if (!(rules in RULE_NAMES)) return link;
  if (draft.topic === 'arithmetic')
    return { ...link, draft: { ...draft, working, tiles, target, rules: rules as RulesName } };
  // A working means nothing beside other tiles.
  const fits = draft.source !== 'working' && String(tilesIn(draft.tiles)) === String(tilesIn(tiles));
  return { ...link, draft: { ...draft, expression, working: fits ? working : draft.working } };
}
