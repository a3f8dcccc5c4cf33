import { zipSync } from 'fflate';

/** A zip of files, by their paths. A path that ends in / may hold more of them. */
export function zipOf(files, options) {
  const entriesOf = (folder, start) =>
    Object.entries(folder).flatMap(([path, content]) =>
      path.endsWith('/') ? entriesOf(content, start + path) : [[start + path, Buffer.from(content)]],
    );
  return Buffer.from(zipSync(Object.fromEntries(entriesOf(files, '')), options));
}
