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

/** Stands where the picture's prefix goes in each id. No escaped text can hold it. */
export const PREFIX = '\0';

/** A short name for some markup: two rounds of FNV-1a. */
export function fingerprint(text: string): string {
  let [a, b] = [0x811c9dc5, 0x1b873593];
  for (let i = 0; i < text.length; i++) {
    const code = text.charCodeAt(i);
    a = Math.imul(a ^ code, 0x01000193);
    b = Math.imul(b ^ code, 0x5bd1e995) ^ (b >>> 15);
  }
  return ((a >>> 0) * 1024 + (b >>> 22)).toString(36);
}
