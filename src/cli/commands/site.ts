import { cpSync, existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Command } from 'commander';
import { fileError } from '../file-error.ts';
import { examples } from '../help.ts';
import { copyPyodide, siteFolder } from '../site-files.ts';
import { print } from '../terminal.ts';

/** In the site's index.html. */
const SIGNATURE = '<meta name="generator" content="Turtleboard"';

export function addSite(program: Command): void {
  program
    .command('site')
    .description('write the site as static files, to host')
    .argument('<folder>', 'where to write it; a site that is there already is brought up to date')
    .addHelpText('after', examples({ 'site public': 'then upload that folder to any web host' }))
    .action(writeSite);
}

function writeSite(folder: string): void {
  const site = siteFolder();
  const index = join(folder, 'index.html');
  let hasPython: boolean;
  try {
    if (existsSync(folder) && !statSync(folder).isDirectory()) throw new Error('it is a file, not a folder');
    if (existsSync(index) && !readFileSync(index, 'utf8').includes(SIGNATURE)) {
      throw new Error('it has an index.html of its own, which would be lost. Choose another folder');
    }
    cpSync(site, folder, { recursive: true });
    hasPython = copyPyodide(folder);
    // Without this, GitHub Pages leaves out files whose names begin with _.
    writeFileSync(join(folder, '.nojekyll'), '');
  } catch (error) {
    throw fileError('write', folder, error);
  }
  print(`Saved the site in ${folder}. It works from any folder of any web host.`);
  if (!hasPython) print('For Python in its Studio, run npm install pyodide, and then this command again.');
}
