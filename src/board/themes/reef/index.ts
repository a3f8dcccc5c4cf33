import type { Theme, Token } from '../../theme.ts';

/**
 * The theme that games have unless they are given another: a sea turtle, a clownfish, an octopus and a crab.
 *
 * @example
 * toSVG(drawTheme(reef));
 */
export const reef: Theme & { readonly tokens: readonly Token[] } = {
  title: 'Coral Reef',
  tokens: ['Sea Turtle', 'Clownfish', 'Octopus', 'Crab'].map((name, i) => ({
    name,
    draw: (t) => t.dot(150, ['teal', 'orange', 'purple', 'red'][i]),
  })),
};
