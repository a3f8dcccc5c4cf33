// Refuses two folders of src/ that import each other, at any depth. Biome sees only circles of files.
import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import ts from 'typescript';

const [root = 'src'] = process.argv.slice(2);
const files = readdirSync(root, { recursive: true }).map((file) => file.replaceAll('\\', '/'));

/** The two folders where the ways to two files part. A folder's own files count apart from its subfolders. */
function foldersBetween(...paths) {
  const [from, to] = paths.map((path) => path.split('/').slice(0, -1));
  let depth = 0;
  while (depth < from.length && from[depth] === to[depth]) depth++;
  return [from, to].map((folders) => posix.join(root, ...folders.slice(0, depth + 1)));
}

/** For each folder that imports another, one import that does so. */
const imports = new Map();
for (const file of files.filter((name) => /\.tsx?$/.test(name))) {
  for (const { fileName } of ts.preProcessFile(readFileSync(posix.join(root, file), 'utf8')).importedFiles) {
    if (!fileName.startsWith('.')) continue;
    const [from, to] = foldersBetween(file, posix.join(posix.dirname(file), fileName));
    if (from !== to) imports.set(`${from} ${to}`, { from, to, example: `${file} imports ${fileName}` });
  }
}

for (const { from, to, example } of imports.values()) {
  const back = imports.get(`${to} ${from}`);
  if (!back || from > to) continue;
  console.error(`${from} and ${to} import each other:\n  ${example}\n  ${back.example}`);
  process.exitCode = 1;
}
