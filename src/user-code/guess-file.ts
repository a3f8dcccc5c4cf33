/** What an import may mean, likeliest first. As in TypeScript, ./shapes and ./shapes.js can both mean shapes.ts. */
export function guessesAt({ href }: URL): URL[] {
  const endings = ['.ts', '.js', '/index.ts', '/index.js'];
  const guesses = [href, href.replace(/js$/, 'ts'), ...endings.map((ending) => href.replace(/\/$/, '') + ending)];
  return guesses.map((guess) => new URL(guess));
}
