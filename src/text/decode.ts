/** Bytes 0x80 to 0x9F of Windows-1252. Some releases of Node decode them as Latin-1's control characters. */
const WINDOWS_EXTRAS = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';

/** A file's text, whether it was saved as UTF-8, UTF-16 or Windows-1252, without its byte-order mark. */
export function decodeText(bytes: Uint8Array): string {
  const wide = utf16Order(bytes);
  if (wide) return new TextDecoder(wide).decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    if (bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf) return new TextDecoder().decode(bytes);
    return Array.from(bytes, (byte) => WINDOWS_EXTRAS[byte - 0x80] ?? String.fromCharCode(byte)).join('');
  }
}

function utf16Order(bytes: Uint8Array): 'utf-16le' | 'utf-16be' | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  // With no mark, the zero half of each ASCII character gives the order away.
  let lean = 0;
  for (let i = 0; i + 1 < bytes.length; i += 2) lean += Number(bytes[i + 1] === 0) - Number(bytes[i] === 0);
  if (Math.abs(lean) * 16 <= bytes.length) return undefined;
  return lean > 0 ? 'utf-16le' : 'utf-16be';
}
