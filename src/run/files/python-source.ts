const COMMENT_OR_TEXT = /#.*|("""|''')[\s\S]*?(?:\1|$)|"(?:[^"\\\n]|\\.)*"?|'(?:[^'\\\n]|\\.)*'?/;
const STATEMENT = new RegExp(`${COMMENT_OR_TEXT.source}|\\bfrom +(\\S+) +import\\b|\\bimport( [^\\n#;]+)`, 'g');

/** Python has these loaded before a program starts, so no file of the same name can take their place. */
export const LOADED_MODULES = new Set(
  `abc annotationlib array ast asyncio atexit base64 binascii bisect builtins bz2 cmath codecs codeop collections
  compression concurrent contextlib contextvars copy copyreg dataclasses dis encodings enum errno faulthandler fcntl
  fnmatch functools gc genericpath glob heapq importlib inspect io itertools json keyword linecache locale logging lzma
  marshal math mmap ntpath opcode operator os pathlib posix posixpath pyexpat pyodide pyodide_js random re reprlib runpy
  select selectors shutil signal site socket ssl stat string struct subprocess sys tempfile termios textwrap threading
  time token tokenize traceback turtle types typing unicodedata warnings weakref xxsubtype zipfile zipimport
  zlib`.split(/\s+/),
);

/** Python code that imports other files, under the names that it had for them. Where `fileFor` gives none, it stays. */
export function withModules(code: string, fileFor: (file: string) => string | undefined): string {
  const moduleFor = (name: string) =>
    LOADED_MODULES.has(name) ? undefined : fileFor(`${name}.py`)?.replace(/^\.\/|\.py$/g, '');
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

const IMPORT = /^[ \t]*(?:from[ \t]+([^\s#]+)[ \t]+)?import[ \t]*(\([^)]*|[^#;\r\n]*)/gm;

/** The dotted names that a program's imports could mean: `from .kit import pens` gives `.kit.pens`. */
export function modulesIn(code: string): string[] {
  return [...code.matchAll(IMPORT)].flatMap(([, from = '', list]) =>
    list
      .replace(/#.*|[(*]/g, '')
      .split(',')
      .map((item) => from.replace(/(?<=\w)$/, '.') + item.trim().split(/\s/)[0]),
  );
}

/** A Python file may name its encoding in a comment on its first or second line. */
const CODING = /^((?:.*\r?\n)??[ \t\f]*#.*?coding[:=][ \t]*)([-\w.]+)/;

export const declaredEncoding = (code: string): string | undefined => CODING.exec(code)?.[2];

/** For code that is text by now, and so is saved as UTF-8 whatever it was before. */
export const declaringUTF8 = (code: string): string => code.replace(CODING, '$1utf-8');
