import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { TurtleboardError } from '../error.ts';

/** The folder of the built site, inside the package. */
export function siteFolder(): string {
  const folder = join(dirname(createRequire(import.meta.url).resolve('turtleboard/package.json')), 'dist', 'site');
  if (existsSync(join(folder, 'index.html'))) return folder;
  throw new TurtleboardError('no-site', 'The site has not been built. Run npm run build first.');
}
