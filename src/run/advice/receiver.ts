/** What these calls give is not a turtle. */
const GETTER = /\.(position|heading|towards|distance|isDown|pen|random|group)\(/;

/** Whether an expression, as an error message spells it, is a turtle: `t`, a clone, or a chain of calls on one. */
export function isTurtleIn(code: string, expression: string): boolean {
  const [, name, index, chain] = /^(\w+)(\[.*?\])?\s*(\..*)?$/s.exec(expression) ?? [];
  if (!name || GETTER.test(chain ?? '')) return false;
  if (!index && (name === 't' || name === 'turtle')) return true;
  const [, value = ''] = new RegExp(`\\b${name}\\s*(?::[^=;\\n]+)?=(?![=>])\\s*([^;]*)`).exec(code) ?? [];
  const [, before, after] = /^(.*?)\.(?:clone|extend)\((.*)/s.exec(value) ?? [];
  if (before === undefined) return false;
  // A list of clones is no turtle, but each of its items is.
  const isList = /^\[|=>/.test(before);
  return isList === Boolean(index) && !GETTER.test(after.split('\n')[0]);
}
