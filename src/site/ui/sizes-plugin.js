import { SIZES } from './sizes.ts';

/** A PostCSS plugin. Lightning CSS's @custom-media would need an import in every sheet, and serves no @container. */
export function namedSizes() {
  function writeConditions(rule) {
    rule.params = rule.params.replace(/\(--([\w-]+)\)/g, (_, name) => {
      if (!Object.hasOwn(SIZES, name)) throw rule.error(`There is no size called --${name} in ui/sizes.ts.`);
      return SIZES[name];
    });
  }
  return { postcssPlugin: 'named-sizes', AtRule: { media: writeConditions, container: writeConditions } };
}
