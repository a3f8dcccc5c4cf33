import type { Theme } from '../theme.ts';
import { numbered } from './numbered.ts';
import { reef } from './reef/index.ts';

/** The built-in themes, by the names that the command, a spec and a page call them. */
export const THEMES: Readonly<Record<string, Theme>> = { reef, numbered };
