const WARNING = `A .ts or .js file is a program, and runs with your permissions.
Use only files that you trust.`;
const PYTHON_WARNING = 'The same holds for a .py file: Pyodide, which runs it, is no sandbox.';

/** The end of a help page: command lines, each with what it does. */
export function examples(lines: Record<string, string>): string {
  const listed = Object.entries(lines).map(([line, effect]) => `  # ${effect}\n  turtleboard ${line}`);
  const runsFiles = Object.keys(lines).some((line) => /\.[tj]s\b/.test(line));
  const runsPython = Object.keys(lines).some((line) => /\.py\b/.test(line));
  const warning = runsPython ? `${WARNING}\n${PYTHON_WARNING}` : WARNING;
  return `\nExamples:\n${listed.join('\n\n')}${runsFiles ? `\n\n${warning}` : ''}`;
}
