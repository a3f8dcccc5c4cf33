import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import { TurtleboardError } from '../../error.ts';

/** The folder of the installed package. */
export function findPyodide(): string | undefined {
  try {
    return dirname(createRequire(import.meta.url).resolve('pyodide/package.json'));
  } catch {
    return undefined;
  }
}

export function needPyodide(): string {
  const folder = findPyodide();
  if (folder) return folder;
  const message = 'Python programs need the package pyodide. Install it beside turtleboard: npm install pyodide';
  throw new TurtleboardError('no-pyodide', message);
}
