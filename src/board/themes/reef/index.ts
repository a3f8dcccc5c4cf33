import { tieActsToDraw } from '../../record-theme.ts';
import type { Theme, Token } from '../../theme.ts';
import { clownfish } from './clownfish.ts';
import { crab } from './crab.ts';
import { octopus } from './octopus.ts';
import { seaTurtle } from './sea-turtle.ts';

for (const token of [seaTurtle, clownfish, octopus, crab]) tieActsToDraw(token);

/**
 * The theme that games have unless they are given another: a sea turtle, a clownfish, an octopus and a crab.
 *
 * @example
 * toSVG(drawTheme(reef));
 */
export const reef: Theme & { readonly tokens: readonly Token[] } = {
  title: 'Coral Reef',
  tokens: [seaTurtle, clownfish, octopus, crab],
};
