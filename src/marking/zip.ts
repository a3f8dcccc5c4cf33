// A zip as a folder. A file is inflated only when it is read, and nothing is written to the disk.
import { isUtf8 } from 'node:buffer';
import { extname } from 'node:path';
import AdmZip from 'adm-zip';
import iconv from 'iconv-lite';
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

/** At each depth, the zip that was read last. No other is kept in memory. */
const recent: { zip: File; archive: AdmZip }[] = [];

/** It throws the cause if the zip cannot be opened, or would take `total` past a limit. */
export function openZip(zip: File, depth: number, total: Total): Folder {
  if (depth > ZIP_LIMITS.depth) throw new Error(`zips are opened only ${ZIP_LIMITS.depth} deep`);
  if (zip.size() > MOST_BYTES) throw new Error(TOO_LARGE);
  function ask<Answer>(question: (archive: AdmZip) => Answer): Answer {
    const bytes = recent[depth]?.zip === zip ? undefined : zip.read();
    try {
      if (bytes) recent[depth] = { zip, archive: archiveOf(bytes) };
      return question(recent[depth].archive);
    } catch {
      throw new Error('the zip is damaged, has a password, or is packed in an unusual way');
    }
  }
  const files = total.files + ask((archive) => archive.getEntryCount());
  if (files > ZIP_LIMITS.files) throw new Error(TOO_LARGE);
  const listed = ask((archive) => archive.getEntries().map(listing));
  // A file that is too large by itself is never inflated, and so need not cost the others their place.
  const bytes = listed.reduce((sum, { size }) => sum + (size > MOST_BYTES ? 0 : size), total.bytes);
  if (bytes > MOST_BYTES) throw new Error(TOO_LARGE);
  Object.assign(total, { bytes, files });
  const inflate = (index: number) => ask((archive) => archive.getEntries()[index].getData());
  return treeOf(listed.map(({ path, size }, index) => [path, { size: () => size, read: () => inflate(index) }]));
}

/** adm-zip refuses two files with one name. They are read by their place here, so it is given numbers for names. */
function archiveOf({ buffer, byteOffset, length }: Uint8Array): AdmZip {
  let count = 0;
  const decoder = { encode: (name: string) => Buffer.from(name), decode: () => String(count++) };
  return new AdmZip(Buffer.from(buffer, byteOffset, length), { decoder, noSort: true });
}

function listing({ rawEntryName: name, header }: AdmZip.IZipEntry): { path: string; size: number } {
  return {
    // Windows writes code page 850 and macOS writes UTF-8, and neither says so.
    path: iconv.decode(name, isUtf8(name) ? 'utf8' : 'cp850'),
    // No more bytes than this are given, whatever the file really holds.
    size: header.method ? header.size : header.compressedSize,
  };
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
