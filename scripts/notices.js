import { copyFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const ours = readFileSync('LICENSE', 'utf8');
const MIT_TERMS = ours.slice(ours.indexOf('Permission'));
const FONT = `\n## Nunito (OFL-1.1)\n\n${readFileSync('OFL.txt', 'utf8')}`;

/** For the top of a script that may be copied by itself. */
export const BANNER =
  '/*! Turtleboard, MIT. Holds Konva, culori and seedrandom (MIT) and letters of Nunito (OFL-1.1): see THIRD-PARTY-script.md. */\n';

/** Vite lists bundled packages, but has no text for one that ships no license file, and knows nothing of the letters. */
export function completeNotices(file) {
  if (!existsSync(file)) return;
  const completed = readFileSync(file, 'utf8').replace(
    /^## (\S+) - \S+ \(MIT\)\n(?=\n## |\s*$(?![\s\S]))/gm,
    (heading, name) => {
      const { author } = JSON.parse(readFileSync(join('node_modules', name, 'package.json'), 'utf8'));
      return `${heading}\nCopyright (c) ${author.name ?? author.replace(/ <.*/, '')}\n\n${MIT_TERMS}`;
    },
  );
  writeFileSync(file, completed + FONT);
}

export function completeSiteNotices(folder) {
  for (const file of ['THIRD-PARTY.md', 'THIRD-PARTY-sandbox.md']) completeNotices(join(folder, file));
  // The site may be put into a project that has a LICENSE of its own.
  copyFileSync('LICENSE', join(folder, 'LICENSE-turtleboard.txt'));
}
