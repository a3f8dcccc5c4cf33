// Made on first use, since making one slows the start of every command.
let english: Intl.ListFormat | undefined;

/** Such as "2, 3, and 4". */
export function listed(items: readonly (string | number)[]): string {
  english ??= new Intl.ListFormat('en');
  return english.format(items.map(String));
}
