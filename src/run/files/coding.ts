/** A Python file may name its encoding in a comment on its first or second line. */
const CODING = /^((?:.*\r?\n)??[ \t\f]*#.*?coding[:=][ \t]*)([-\w.]+)/;

export const declaredEncoding = (code: string): string | undefined => CODING.exec(code)?.[2];

/** For code that is text by now, and so is saved as UTF-8 whatever it was before. */
export const declaringUTF8 = (code: string): string => code.replace(CODING, '$1utf-8');
