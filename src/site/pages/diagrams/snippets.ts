import type { PictureSpec } from '../../../spec/keys.ts';
import { formatSpec } from '../../../spec/text.ts';
import type { Draft } from './draft.ts';
import { pictureOf, type Subject } from './use-subject.ts';

/** A step that the picture no longer has is not marked. */
export function highlightOf({ steps }: Subject, { highlight }: Draft): number | undefined {
  return highlight !== undefined && highlight <= steps ? highlight : undefined;
}

/** The spec of the picture on show. Held at a `step`, that is a still picture. */
export function specOf(subject: Subject, draft: Draft, step?: number): PictureSpec {
  const { arithmetic, puzzle, solution, working, slip } = subject;
  const isMoving = draft.animated && step === undefined;
  return {
    show: pictureOf(subject, draft),
    tiles: puzzle?.tiles,
    target: puzzle?.target,
    rules: puzzle?.rules === 'make24' ? 'make24' : undefined,
    solution: solution === 1 ? undefined : solution,
    working: working?.trim(),
    slip,
    expression: arithmetic?.trim(),
    highlight: highlightOf(subject, draft),
    caption: draft.caption.trim() || undefined,
    // Always given, since a page and the command have different defaults.
    palette: draft.palette,
    ...draft.linked,
    animated: isMoving || undefined,
    loop: draft.loop ? undefined : false,
    step,
  };
}

/** The fields as they are typed, right or wrong, so that a reload loses none of them. */
export function specAsTyped(draft: Draft): PictureSpec {
  const { show, tiles, target, rules, source, solution, working, expression, highlight } = draft;
  const look = specOf({ steps: 0 }, draft);
  if (draft.topic === 'arithmetic') return { ...look, expression, highlight };
  const deal = { ...look, tiles, target, rules: rules === 'make24' ? rules : undefined };
  if (show === 'deal') return deal;
  return { ...deal, highlight, ...(source === 'working' ? { working } : { solution }) };
}

/** Each key that is given, with its value as text. */
export function keysOf(spec: PictureSpec): Record<string, string> {
  const given = Object.entries(spec).filter(([, value]) => value !== undefined);
  return Object.fromEntries(given.map(([key, value]) => [key, Array.isArray(value) ? value.join(' ') : String(value)]));
}

export function fenceOf(spec: PictureSpec): string {
  return `\`\`\`turtleboard\n${formatSpec(spec)}\n\`\`\`\n`;
}

/** These are only ever given as yes. */
const BARE_KEYS = ['slip', 'animated'];

const ENTITIES: Record<string, string> = { '&': '&amp;', '"': '&quot;', '<': '&lt;', '>': '&gt;', '\n': '&#10;' };

export function tagOf(spec: PictureSpec): string {
  const attributes = Object.entries(keysOf(spec)).map(([key, text]) =>
    BARE_KEYS.includes(key) ? key : `${key}="${text.replace(/[&"<>\n]/g, (sign) => ENTITIES[sign])}"`,
  );
  return `<turtle-board ${attributes.join(' ')}></turtle-board>`;
}

/** A file has no page to be a share of, so a width in percent is left out. */
export function commandOf(spec: PictureSpec, file: string): string {
  const width = typeof spec.width === 'number' ? spec.width : undefined;
  const flags = Object.entries(keysOf({ ...spec, width })).map(([key, text]) =>
    BARE_KEYS.includes(key) ? `--${key}` : `--${key} ${shellWord(text)}`,
  );
  return `turtleboard picture ${flags.join(' ')} -o ${file}`;
}

/** Double quotes work in Windows' shells too, so they are used unless a POSIX shell would look inside them. */
function shellWord(text: string): string {
  if (/^\w+$/.test(text)) return text;
  return /["$`\\!]/.test(text) ? `'${text.replaceAll("'", "'\\''")}'` : `"${text}"`;
}
