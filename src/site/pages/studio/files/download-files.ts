import { strToU8, zipSync } from 'fflate';
import { withPaths } from '../../../../run/files/imports.ts';
import { type CodeFile, fileNameOf, isPython, keyOfName } from '../../../code-files/code-file.ts';
import { type Gathered, missingPath } from '../../../code-files/gather.ts';
import { STARTERS } from './starters.ts';

type Files = readonly Gathered<CodeFile>[];

/** A theme that still has a starter's name, such as "Empty theme 2", goes by its title. */
export function namedByTitle(files: Files, title: string | undefined): Files {
  const [main, ...others] = files;
  const isUnnamed = Object.values(STARTERS).some(({ name }) => name === main.file.name.replace(/ \d+$/, ''));
  if (!title || !isUnnamed) return files;
  const name = `${title}.ts`;
  const isTaken = others.some(({ file }) => keyOfName(file.name) === keyOfName(name));
  const isImported = files.some(({ imports }) => imports.some(({ file }) => file === main.file));
  return isTaken || isImported ? files : [{ ...main, file: { ...main.file, name } }, ...others];
}

export function downloadName(files: Files): string {
  const name = fileNameOf(files[0].file);
  return files.length === 1 ? name : name.replace(/\w+$/, 'zip');
}

/** What Download saves: one file, or a zip of several. `advice` says what else the command needs. */
export function toDownload(files: Files): { type: string; content: string | Uint8Array; advice?: string } {
  const missing = missingPath(files);
  const lack =
    missing && `The code imports "${missing}", which is not in the download. The command needs that file too.`;
  if (files.length === 1) return { type: 'text/plain', content: codeForCommand(files[0]), advice: lack };
  const entries = files.map((each) => [fileNameOf(each.file), strToU8(codeForCommand(each))]);
  const advice =
    lack ?? `Unzip it, keep its files together, and run: npx turtleboard draw ${entries[0][0]} -o picture.png`;
  return { type: 'application/zip', content: zipSync(Object.fromEntries(entries)), advice };
}

/** The command is stricter than the Studio about capitals, spaces and folders, so such a path is spelled for it. */
function codeForCommand({ file, imports }: Gathered<CodeFile>): string {
  if (isPython(file)) return file.code;
  return withPaths(file, (path) => {
    const imported = imports.find((each) => each.path === path)?.file;
    const exact = imported && `./${fileNameOf(imported)}`;
    return `${path.replace(/\.[jt]s$/, '')}.ts` === exact ? undefined : exact;
  });
}
