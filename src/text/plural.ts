/** The form of a noun that goes with a count. */
export function plural(count: number, one: string, many = `${one}s`): string {
  return count === 1 ? one : many;
}

/** Such as "1 step" or "2,500 games". */
export function counted(count: number, one: string, many?: string): string {
  // The first use of a locale slows the start of a command.
  return `${Number.isInteger(count) && count < 1000 ? count : count.toLocaleString('en')} ${plural(count, one, many)}`;
}
