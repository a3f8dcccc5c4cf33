import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';
import type { Command } from 'commander';
import { fileError } from '../../file-error.ts';
import { PYODIDE_NOTICE, pyodideFiles, siteFolder } from '../site-files.ts';
import { print } from '../terminal.ts';
import { writeAtomically } from '../write-file.ts';

/** Lists the files that this command wrote: a line for each, of its hash and its path. */
const MANIFEST = '.turtleboard-site';

/** The files that are not named by their content, and how to know them in a site that has no manifest. */
const SIGNATURES = [
  { covers: /^index\.html$/, text: '<meta name="generator" content="Turtleboard"' },
  { covers: /^THIRD-PARTY/, text: '## Nunito (OFL-1.1)' },
  { covers: /^pyodide\//, text: PYODIDE_NOTICE, file: 'pyodide/LICENSE' },
];

export const EXAMPLES = { 'site public': 'then upload that folder to any web host' };

export function define(command: Command): void {
  command
    .description('write the site as static files, to host')
    .argument('<folder>', 'where to write it; a site that is there already is brought up to date')
    .action(writeSite);
}

function writeSite(folder: string): void {
  const python = pyodideFiles();
  const files = new Map([...filesUnder(siteFolder()), ...python]);
  try {
    if (existsSync(folder) && !statSync(folder).isDirectory()) throw new Error('it is a file, not a folder');
    const written = readIfThere(join(folder, MANIFEST))?.toString().split(/\r?\n/).filter(Boolean);
    const others = [...files].filter(([name, content]) => !canReplace(folder, name, content, written));
    if (others.length > 0) {
      const names = others.map(([name]) => name).join(', ');
      throw new Error(`it has its own ${names}, which would be lost. Move that away, or choose another folder`);
    }
    // The manifest goes first and keeps its old lines, so that a run that fails halfway can be run again.
    const lines = [...(written ?? []), ...[...files].map(([name, content]) => manifestLine(name, content))];
    mkdirSync(folder, { recursive: true });
    writeAtomically(join(folder, MANIFEST), `${[...new Set(lines)].join('\n')}\n`);
    for (const name of files.keys()) mkdirSync(dirname(join(folder, name)), { recursive: true });
  } catch (error) {
    throw fileError('write', folder, error);
  }
  for (const [name, content] of files) writeAtomically(join(folder, name), content);
  // Without this, GitHub Pages leaves out files whose names begin with _.
  if (!existsSync(join(folder, '.nojekyll'))) writeAtomically(join(folder, '.nojekyll'), '');
  print(`Saved the site in ${folder}. It works from any folder of any web host.`);
  if (python.size === 0)
    print('For Python in its Studio and in lessons, run npm install pyodide, and then this command again.');
}

function filesUnder(folder: string): [string, Buffer][] {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => statSync(join(folder, name)).isFile())
    .map((name) => [name.replaceAll(sep, '/'), readFileSync(join(folder, name))]);
}

/** True unless the folder has a file of that name that this command did not write, or that has been edited since. */
function canReplace(folder: string, name: string, content: Buffer, written: string[] | undefined): boolean {
  const existing = readIfThere(join(folder, name));
  if (!existing) return true;
  if ([manifestLine(name, content), ...(written ?? [])].includes(manifestLine(name, existing))) return true;
  const signature = written ? undefined : SIGNATURES.find(({ covers }) => covers.test(name));
  return Boolean(signature && readIfThere(join(folder, signature.file ?? name))?.includes(signature.text));
}

/** Git may change a file's line endings, which is no edit. */
function manifestLine(name: string, content: Buffer): string {
  return `${createHash('sha256').update(content.toString('latin1').replaceAll('\r\n', '\n')).digest('hex')} ${name}`;
}

const readIfThere = (file: string): Buffer | undefined => (existsSync(file) ? readFileSync(file) : undefined);
