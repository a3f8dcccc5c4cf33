// A zip as a folder. A file is inflated only when it is read, and nothing is written to the disk.
import { isUtf8 } from 'node:buffer';
import { extname } from 'node:path';
import { crc32 } from 'node:zlib';
import { type UnzipFileInfo, type UnzipOptions, unzipSync } from 'fflate';
import { ZIP_LIMITS } from '../run/limits.ts';
import { type Entry, type File, type Folder, isFolder } from '../run/node/folder.ts';
import { counted } from '../text/plural.ts';

/** What a zip has unpacked to so far, with those inside it. */
export interface Total {
  bytes: number;
  files: number;
}

const MOST_BYTES = ZIP_LIMITS.megabytes * 2 ** 20;
const TOO_LARGE = `it unpacks to more than the limit of ${ZIP_LIMITS.megabytes} MB or ${counted(ZIP_LIMITS.files, 'file')}`;

/** The upper half of code page 850, in which Windows writes the names in a zip. TextDecoder does not know it. */
const DOS_LETTERS =
  'ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒáíóúñÑªº¿®¬½¼¡«»░▒▓│┤ÁÂÀ©╣║╗╝¢¥┐└┴┬├─┼ãÃ╚╔╩╦╠═╬¤ðÐÊËÈıÍÎÏ┘┌█▄¦Ì▀ÓßÔÒõÕµþÞÚÛÙýÝ¯´\xad±‗¾¶§÷¸°¨·¹³²■\xa0';

/** At each depth, the zip that was read last. No other is kept in memory. */
const recent: { zip: File; bytes: Buffer }[] = [];

/** It throws the cause if the zip cannot be opened, or would take `total` past a limit. */
export function openZip(zip: File, depth: number, total: Total): Folder {
  if (depth > ZIP_LIMITS.depth) throw new Error(`zips are opened only ${ZIP_LIMITS.depth} deep`);
  if (zip.size() > MOST_BYTES) throw new Error(TOO_LARGE);
  function load(): Buffer {
    if (recent[depth]?.zip !== zip) {
      const { buffer, byteOffset, length } = zip.read();
      recent[depth] = { zip, bytes: Buffer.from(buffer, byteOffset, length) };
    }
    return recent[depth].bytes;
  }
  const infos: UnzipFileInfo[] = [];
  function list(info: UnzipFileInfo): false {
    if (infos.length <= ZIP_LIMITS.files) infos.push(info);
    return false;
  }
  unzip(load(), { filter: list, filenameDecoder: decodeName });
  // A file that is too large by itself is never inflated, and so need not cost the others their place.
  const bytes = infos.reduce((sum, info) => sum + (sizeOf(info) > MOST_BYTES ? 0 : sizeOf(info)), total.bytes);
  const files = total.files + infos.length;
  if (bytes > MOST_BYTES || files > ZIP_LIMITS.files) throw new Error(TOO_LARGE);
  Object.assign(total, { bytes, files });
  return treeOf(
    infos.map((info, index) => [info.name, { size: () => sizeOf(info), read: () => inflate(load(), index) }]),
  );
}

/** fflate gives no more bytes than this, whatever the file really holds. */
const sizeOf = ({ compression, size, originalSize }: UnzipFileInfo): number => (compression ? originalSize : size);

function inflate(zip: Buffer, index: number): Uint8Array {
  let count = 0;
  const [bytes] = Object.values(unzip(zip, { filter: () => count++ === index, filenameDecoder: () => '' }));
  // fflate neither checks a file's checksum nor tells it, but a sound file's is among those that end the zip.
  const checksum = Buffer.alloc(4);
  checksum.writeUInt32LE(crc32(bytes));
  if (zip.lastIndexOf(checksum) < 0) throw damaged();
  return bytes;
}

function unzip(zip: Buffer, options: UnzipOptions): Record<string, Uint8Array> {
  try {
    return unzipSync(zip, options);
  } catch {
    throw damaged();
  }
}

const damaged = () => new Error('the zip is damaged, has a password, or is packed in an unusual way');

/** macOS writes UTF-8 and does not say so. */
function decodeName(name: Uint8Array): string {
  if (isUtf8(name)) return Buffer.from(name).toString();
  return Array.from(name, (byte) => DOS_LETTERS[byte - 0x80] ?? String.fromCharCode(byte)).join('');
}

/** No path leads above the top, and of two files with one path the second gets a number, as in "task (2).py". */
function treeOf(files: [path: string, file: File][]): Folder {
  const emptyFolder = (entries = new Map<string, Entry>()): Folder => ({ list: () => entries });
  const top = emptyFolder();
  for (const [path, file] of files) {
    const names = path.normalize().split(/[\\/]/);
    if (names.length > ZIP_LIMITS.folderDepth) throw new Error(`its folders are over ${ZIP_LIMITS.folderDepth} deep`);
    let folder = top;
    for (const [i, name] of names.entries()) {
      if (/^(\.{0,2}|[a-z]:)$/i.test(name)) continue;
      const entries = folder.list() as Map<string, Entry>;
      const isLast = i === names.length - 1;
      let free = name;
      for (let copy = entries.size + 1; entries.has(free) && (isLast || !isFolder(entries.get(free))); copy++) {
        free = `${name.slice(0, name.length - extname(name).length)} (${copy})${extname(name)}`;
      }
      if (!entries.has(free)) entries.set(free, isLast ? file : emptyFolder());
      folder = entries.get(free) as Folder;
    }
  }
  return top;
}
