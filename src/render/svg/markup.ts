import { getOrCompute } from '../../drawing/get-or-compute.ts';
import { fnv1a } from '../../text/fnv1a.ts';

export type Attributes = Record<string, string | number | undefined>;

/** Escapes all that XML, HTML, Markdown tables or a Vue template could take for syntax, and drops what XML cannot hold. */
export function escaped(text: string): string {
  return text
    .replace(/[^\t\n\r\x20-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu, '')
    .replace(/[&<>"{\n\r]/g, (sign) => ENTITIES[sign] ?? `&#${sign.charCodeAt(0)};`);
}

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

/** Values are written as they are: a user's text must have been `escaped`. */
export function element(name: string, attributes: Attributes, content = ''): string {
  let tag = name;
  for (const key in attributes) if (attributes[key] !== undefined) tag += ` ${key}="${attributes[key]}"`;
  return content ? `<${tag}>${content}</${name}>` : `<${tag}/>`;
}

/** Both sets of attributes, with the classes of both. */
export function joined(first: Attributes, second: Attributes): Attributes {
  return { ...first, ...second, class: [first.class, second.class].filter(Boolean).join(' ') || undefined };
}

/** Inkscape 1.2 knows only `xlink:href`, and every other viewer takes that too. */
export function use(id: string, attributes: Attributes): string {
  return element('use', { 'xlink:href': `#${id}`, ...attributes });
}

/** The name that `content` has among `names`, which is a new one if it had none. */
export function nameIn(names: Map<string, string>, content: string, letter = ''): string {
  return getOrCompute(names, content, () => `${PREFIX}-${letter}${names.size.toString(36)}`);
}

/** Stands where the picture's prefix goes in each id. No escaped text can hold it. */
export const PREFIX = '\0';

/** A short name for some markup. Ten bits of a second hash make a clash between one page's many pictures unlikely. */
export function fingerprint(text: string): string {
  let second = 0x1b873593;
  for (let i = 0; i < text.length; i++) second = Math.imul(second ^ text.charCodeAt(i), 0x5bd1e995) ^ (second >>> 15);
  return (fnv1a(text) * 1024 + (second >>> 22)).toString(36);
}

/** An SVG as an address. It does without Buffer, which a page lacks. */
export function toDataURL(svg: string): string {
  const bytes = Array.from(new TextEncoder().encode(svg), (byte) => String.fromCharCode(byte));
  return `data:image/svg+xml;base64,${btoa(bytes.join(''))}`;
}
