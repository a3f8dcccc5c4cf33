// English for more than one thing: plurals, counts and lists.

/** The form of a noun that goes with a count. */
export function plural(count: number, one: string, many = `${one}s`): string {
  return count === 1 ? one : many;
}

/** Such as "1 step" or "2,500 games". */
export function counted(count: number, one: string, many?: string): string {
  // The first use of a locale slows the start of a command.
  return `${Number.isInteger(count) && count < 1000 ? count : count.toLocaleString('en')} ${plural(count, one, many)}`;
}

// Made on first use, since making one slows the start of every command.
let english: Intl.ListFormat | undefined;

/** Such as "2, 3, and 4". */
export function listed(items: readonly (string | number)[]): string {
  english ??= new Intl.ListFormat('en');
  return english.format(items.map(String));
}
