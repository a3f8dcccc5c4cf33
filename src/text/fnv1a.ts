/** The 32-bit FNV-1a hash of a text's UTF-16 units. Ids in SVG, links and stored records all depend on its values. */
export function fnv1a(text: string): number {
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return hash >>> 0;
}
