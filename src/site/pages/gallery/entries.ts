import { fileNameOf } from '../../code-files/code-file.ts';
import { filesOfExample } from '../../example-files.ts';
import { EXAMPLES } from '../../examples.ts';

export interface Entry {
  name: string;
  /** The comment on the file's first line. */
  caption: string;
  exported: unknown;
  /** Its own file, and then those that it imports. */
  files: { file: string; code: string }[];
}

function entryOf([name, exported]: [string, unknown]): Entry {
  const files = filesOfExample(name).map((each) => ({ file: fileNameOf(each), code: each.code }));
  return { name, exported, files, caption: /^\/\/\s*(.*)/.exec(files[0].code)?.[1] ?? '' };
}

/** The shortest program comes first, as the easiest to learn from. */
export const ENTRIES = [...EXAMPLES].map(entryOf).sort((a, b) => a.files[0].code.length - b.files[0].code.length);
