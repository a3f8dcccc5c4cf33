import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { Palette } from '../../drawing/palette.ts';
import { PALETTES, type PaletteName } from './palettes-colors.ts';

/** The CSS properties that put an element, and all inside it, in a palette. */
export function styleOf(name: PaletteName): Record<string, string> {
  const { scheme, colors } = PALETTES[name];
  const variables = Object.entries(colors).map(([variable, color]) => [`--${variable}`, color]);
  return { 'color-scheme': scheme, ...Object.fromEntries(variables) };
}

/** Colors the whole page for as long as the component lasts, and gives the matching palette for pictures. */
export function usePagePalette(name: PaletteName): Palette {
  useLayoutEffect(() => {
    const { style, dataset } = document.documentElement;
    dataset.scheme = PALETTES[name].scheme;
    const properties = Object.entries(styleOf(name));
    for (const [property, value] of properties) style.setProperty(property, value);
    return () => {
      delete dataset.scheme;
      for (const [property] of properties) style.removeProperty(property);
    };
  }, [name]);
  return useMemo(() => {
    const { ink, paper, muted, teal } = PALETTES[name].colors;
    return { ink, paper, muted, accent: teal };
  }, [name]);
}
