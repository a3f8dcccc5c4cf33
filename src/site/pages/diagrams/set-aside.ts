import type { RulesName } from '../../../numbers/puzzle.ts';
import { tilesIn } from '../../../spec/values.ts';
import { readNote, writeNote } from '../../storage/notes.ts';
import { type Draft, RULE_NAMES } from './draft.ts';
import { parseLink } from './link.ts';
import { keysOf, specAsTyped } from './snippets.ts';

// An address holds only the fields of its picture. Those that are out of sight outlast a reload in the tab's own notes.
const KEY = 'turtleboard:diagrams';

export function noteFields(draft: Draft): void {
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
