import { mkdirSync, statSync } from 'node:fs';
import { dirname, relative, sep } from 'node:path';
import type { FolderChanges } from '../../run/job.ts';
import { placeIn } from '../../run/node/folder.ts';
import { note } from '../terminal.ts';
import { writeAtomically } from '../write-file.ts';

/** What a person or a tool may run later. */
const CODE =
  /\.(py[cdiwz]?|pth|ipynb|[cm]?[jt]sx?|node|sh|bash|zsh|fish|command|desktop|bat|cmd|ps1|vbs|lnk|exe|dll|so|dylib|jar|java|c|cc|cpp|cs|h|go|rs|rb|pl|php|lua|r)[. ]*$|^(makefile|package\.json|pyproject\.toml|setup\.cfg)$/i;
const MOST_NAMED = 10;

/** Saves the data that a program wrote in its copy of `folder`, and says what it does not keep. */
export function saveChanges(folder: string, { written, deleted }: FolderChanges, program: string): void {
  const refused = deleted.map((path) => `${path} was not deleted, as a program can delete nothing here.`);
  for (const { path, content } of written) {
    try {
      const place = placeIn(folder, path);
      if (!place) throw new Error('it leads out of the folder');
      checkIsData(place, relative(folder, place).split(sep), content === undefined);
      mkdirSync(content === undefined ? place : dirname(place), { recursive: true });
      if (content !== undefined) writeAtomically(place, Buffer.from(content, 'base64'));
    } catch (error) {
      refused.push(`${path} was not saved: ${(error as Error).message.replace(/^Cannot write .*: |\.$/g, '')}.`);
    }
  }
  const more = refused.length - MOST_NAMED;
  for (const why of refused.slice(0, MOST_NAMED)) note(`warning: ${program}: ${why}`);
  if (more > 0) note(`warning: ${program}: Changes to ${more} more files were not kept.`);
}

function checkIsData(place: string, names: string[], isFolder: boolean): void {
  if (names.some((name) => name.startsWith('.'))) throw new Error('a hidden file may hold settings or code');
  if (isFolder) return;
  // Some drives, such as a memory stick, mark every file as one that can be run.
  const mayRun =
    !names[names.length - 1].includes('.') && (statSync(place, { throwIfNoEntry: false })?.mode ?? 0) & 0o111;
  if (mayRun || CODE.test(names[names.length - 1])) throw new Error('it is a file of code, and only data is saved');
}
