import { TurtleboardError } from '../../error.ts';
import { isPython } from '../../run/files/names.ts';
import { declaredEncoding, declaringUTF8 } from '../../run/files/python-source.ts';
import { decodeText } from '../../text/decode.ts';
import { readFile } from '../storage/read-file.ts';
import { type CodeFile, endingInName, LONGEST_NAME } from './code-file.ts';
import { MOST_CODE_BYTES } from './code-link.ts';

/** A picked or dropped file, as a draft's name and code. */
export async function readCodeFile(file: File): Promise<CodeFile> {
  const refusal = (reason: string) => new TurtleboardError('bad-file', `${file.name} ${reason}`);
  if (!/\.(m?[jt]s|pyw?|txt)$/i.test(file.name))
    throw refusal('is not a .ts, .js or .py file, so it was not imported.');
  const message = `${file.name} is larger than 1 MB, which is the most that a file of code can be.`;
  const bytes = await readFile(file, { name: file.name, limit: { bytes: MOST_CODE_BYTES, message } });
  const code = (isPython(file.name) ? decodePython(bytes, refusal) : decodeText(bytes)).replace(/\r\n?/g, '\n');
  if (code.includes('\0')) throw refusal('does not hold text. Is it a video, or another file with the same ending?');
  const ending = endingInName(file.name);
  const stem = file.name.replace(/\.\w+$/, '').slice(0, LONGEST_NAME - ending.length) || 'Imported';
  return { name: stem + ending, code };
}

function decodePython(bytes: Uint8Array, refusal: (reason: string) => Error): string {
  const text = decodeText(bytes);
  const encoding = declaredEncoding(text);
  if (!encoding || /^utf/i.test(encoding)) return text;
  try {
    // Python's latin-1 is a browser's latin1.
    return declaringUTF8(new TextDecoder(encoding.replace(/^latin[-_]/i, 'latin')).decode(bytes));
  } catch {
    throw refusal(`is saved as ${encoding}, which a browser cannot read. Save it as UTF-8.`);
  }
}
