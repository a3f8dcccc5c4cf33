// The library's own doc comments as data, for the Studio's editor and the docs' pictures.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const MODULE = 'virtual:library-help';
const TURTLE = fileURLToPath(new URL('../src/turtle/turtle.ts', import.meta.url));
const ENTRY = fileURLToPath(new URL('../src/entries/index.ts', import.meta.url));

/** Help on each of the turtle's `calls` and each of the main entry's `exports`, and the `files` that it came from. */
export function readLibraryHelp() {
  // Loaded here, so that a build which needs no help does not wait for the compiler. Parsing alone is enough.
  const ts = createRequire(import.meta.url)('typescript');
  const files = new Set();

  function statementsOf(file) {
    files.add(file);
    return ts.createSourceFile(file, readFileSync(file, 'utf8'), ts.ScriptTarget.Latest, true).statements;
  }

  /** A type as a student would say it: `this` is the turtle, and what only serves inference is left out. */
  function plainly(type) {
    const generics = type.parent.parent.typeParameters ?? [];
    const generic =
      ts.isIntersectionTypeNode(type) && generics.find(({ name }) => name.text === type.types[0].getText());
    return (generic?.constraint ?? type)
      .getText()
      .replaceAll('<this>', '')
      .replace(/\bthis\b/g, 'Turtle');
  }

  function chains({ type }) {
    return /^this\b/.test(type?.getText() ?? '');
  }

  function parameter({ dotDotDotToken, name, questionToken, initializer, type }) {
    const label = ts.isIdentifier(name) ? name.text : 'options';
    const kind = type ? plainly(type) : ts.isNumericLiteral(initializer) ? 'number' : undefined;
    return `${dotDotDotToken ? '...' : ''}${label}${questionToken || initializer ? '?' : ''}${kind ? `: ${kind}` : ''}`;
  }

  function signature({ name, parameters, type }) {
    const result = type && !chains({ type }) ? `: ${type.getText()}` : '';
    return `${name.getText()}${parameters ? `(${parameters.map(parameter).join(', ')})` : ''}${result}`;
  }

  /** An overloaded function has several declarations, of which users see all but the last. */
  function helpOn(name, declarations) {
    const overloads = declarations.filter((declaration) => declaration.name?.getText() === name);
    const comment = overloads[0] && ts.getJSDocCommentsAndTags(overloads[0]).findLast(ts.isJSDoc);
    const example = comment?.tags?.find((tag) => tag.tagName.text === 'example');
    if (!example) throw new Error(`${name} needs a doc comment with an @example.`);
    return {
      name,
      parameters: overloads[0].parameters?.map((found) => parameter(found).split(':')[0]) ?? [],
      signatures: (overloads.length > 1 ? overloads.slice(0, -1) : overloads).map(signature),
      words: ts.getTextOfJSDocComment(comment.comment).replace(/\s+/g, ' '),
      example: ts.getTextOfJSDocComment(example.comment).trim(),
      chains: chains(overloads[0]),
    };
  }

  function helpOnExport(file, name) {
    const statements = statementsOf(file);
    const passedOn = reexports(file, statements).find((found) => found.name === name);
    if (passedOn) return helpOnExport(passedOn.file, name);
    return helpOn(
      name,
      statements.flatMap((statement) => statement.declarationList?.declarations ?? statement),
    );
  }

  function reexports(file, statements) {
    return statements
      .filter((statement) => ts.isExportDeclaration(statement) && statement.moduleSpecifier && !statement.isTypeOnly)
      .flatMap(({ exportClause, moduleSpecifier }) =>
        exportClause.elements
          .filter((element) => !element.isTypeOnly)
          .map(({ name }) => ({ name: name.text, file: join(dirname(file), moduleSpecifier.text) })),
      );
  }

  const methods = statementsOf(TURTLE)
    .find(ts.isClassDeclaration)
    .members.filter((member) => ts.isMethodDeclaration(member) && !ts.isPrivateIdentifier(member.name))
    .filter((method) => !ts.getJSDocTags(method).some((tag) => tag.tagName.text === 'internal'));
  const calls = [...new Set(methods.map(({ name }) => name.text))].map((name) => helpOn(name, methods));
  const exports = reexports(ENTRY, statementsOf(ENTRY)).map(({ file, name }) => helpOnExport(file, name));
  return { calls, exports, files: [...files] };
}

/** The Vite plugin that serves it as `virtual:library-help`. */
export function libraryHelp() {
  return {
    name: 'library-help',
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : undefined),
    load(id) {
      if (id !== `\0${MODULE}`) return undefined;
      const { calls, exports, files } = readLibraryHelp();
      for (const file of files) this.addWatchFile(file);
      return `export const CALLS = ${JSON.stringify(calls)};\nexport const EXPORTS = ${JSON.stringify(exports)};`;
    },
  };
}
