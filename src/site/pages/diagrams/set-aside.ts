import type { RulesName } from '../../../numbers/puzzle.ts';
import { readNote, writeNote } from '../../storage/notes.ts';
import { type Draft, RULE_NAMES } from './draft.ts';

// An address holds only the fields of its picture. Those that are out of sight outlast a reload in the tab's own notes.
const KEY = 'turtleboard:diagrams';

export function noteFields({ expression, working, tiles, target, rules }: Draft): void {
  writeNote(KEY, String(new URLSearchParams({ expression, working, tiles, target, rules })), 'sessionStorage');
}

/** A link's draft, with this tab's text in the fields that the link has no use for. */
export function withFieldsSetAside(draft: Draft): Draft {
  const noted = Object.fromEntries(new URLSearchParams(readNote(KEY, 'sessionStorage')));
  const { expression, working, tiles, target, rules } = noted;
  if (!(rules in RULE_NAMES)) return draft;
  if (draft.topic === 'arithmetic') return { ...draft, working, tiles, target, rules: rules as RulesName };
  return { ...draft, expression, working: draft.source === 'working' ? draft.working : working };
}
