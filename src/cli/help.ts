/** The end of a help page: command lines, each with what it does. */
export function examples(lines: Record<string, string>): string {
  const listed = Object.entries(lines).map(([line, effect]) => `  # ${effect}\n  turtleboard ${line}`);
  return `\nExamples:\n${listed.join('\n\n')}`;
}
