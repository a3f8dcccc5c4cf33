const COMMENT_OR_TEXT = /#.*|("""|''')[\s\S]*?(?:\1|$)|"(?:[^"\\\n]|\\.)*"?|'(?:[^'\\\n]|\\.)*'?/;
const STATEMENT = new RegExp(`${COMMENT_OR_TEXT.source}|\\bfrom +(\\S+) +import\\b|\\bimport( [^\\n#;]+)`, 'g');

/** Python code that imports other files, under the names that it had for them. Where `fileFor` gives none, it stays. */
export function withModules(code: string, fileFor: (file: string) => string | undefined): string {
  const moduleFor = (name: string) => fileFor(`${name}.py`)?.replace(/^\.\/|\.py$/g, '');
  return code.replace(STATEMENT, (statement, _, from?: string, list?: string) => {
    if (from) return statement.replace(/ \S+/, () => ` ${moduleFor(from) ?? from}`);
    if (!list) return statement;
    const items = list.replace(/([^\s,]+)( +as +[^\s,]+)?/g, (item, name, alias = ` as ${name}`) => {
      const other = moduleFor(name);
      return other ? other + alias : item;
    });
    return `import${items}`;
  });
}
