// Which of the files that were handed in are submissions, which only serve one, and who has none.
import { basename, dirname } from 'node:path';
import { TurtleboardError } from '../error.ts';
import { fileError } from '../file-error.ts';
import { isPython, isScript, isZip, wrongKind } from '../run/files/names.ts';
import { MOST_SUBMISSIONS } from '../run/limits.ts';
import { type Entry, isFolder, onDisk, type Program } from '../run/node/folder.ts';
import { listed } from '../text/plural.ts';
import { badArgument } from '../turtle/arguments.ts';
import { withoutCopyNumber } from './owners.ts';
import { importedParts, readSources, submissionsAmong } from './parts.ts';
import type { Row } from './row.ts';
import { type Item, isBoilerplate, isCode, isSideFile, MISNAMED, type Student, studentsIn } from './students.ts';

export interface Submission {
  /** As the tutor would find it, through any zips: class.zip/ben/task.py. For a student with nothing to run, their file or folder. */
  file: string;
  /** Whose it is, as far as the names tell. */
  student: string;
  /** Why there is nothing to run, as a whole sentence that says what to do. */
  cause?: string;
  /** Without it, `file` is run from the disk. */
  program?: Program;
}

export interface Found {
  submissions: Submission[];
  /** Files that only serve a submission, as its imports, or that are sketches for a solution. */
  parts: string[];
  /** Files that have no row, but may be somebody's work. */
  strays: string[];
}

interface FindOptions {
  kind: Row['kind'];
  /** Files on the disk to put beside each program. */
  with?: string[];
  /** Files on the disk that are not submissions. */
  except?: string[];
}

const EITHER = { endings: '.py, .ts or .js', takes: (name: string) => isPython(name) || isScript(name) };
const LANGUAGES = {
  theme: { endings: '.ts or .js', takes: isScript },
  program: { endings: '.py', takes: isPython },
  solution: EITHER,
  exercise: EITHER,
};

const ARCHIVE = /\.(7z|rar|tar|t?gz|bz2|xz)$/i;
const DOCUMENT = /\.(docx?|odt|rtf|pages|pdf)$/i;
const NOTEBOOK = /\.ipynb$/i;
const MOST_NAMED = 3;

/** Every student in the files, folders and zips that are named has at least one submission. */
export function findSubmissions(paths: string[], { kind, with: given = [], except = [] }: FindOptions): Found {
  const { endings, takes } = LANGUAGES[kind];
  const shared = sharedFiles(given);
  const others = [...given, ...except].flatMap((path) => onDisk(path).real ?? []);
  const students = studentsIn(paths, others);
  const files = students.flatMap(filesOf);
  if (paths.length === 1 && files[0]?.file === paths[0] && !takes(paths[0])) {
    if (kind === 'theme') throw wrongKind(paths[0], 'a theme');
    throw fileError('read', paths[0], `it must be a folder, a zip, or a ${endings} file`);
  }
  const named = new Set(paths);
  const isCopy = ({ name }: Item) => shared.has(name) || shared.has(withoutCopyNumber(name));
  const isWanted = (item: Item) => takes(item.name) && !isCopy(item) && (isCode(item.name) || named.has(item.file));
  // A student who has handed in a whole library must not take the class over its limit.
  const wanted = students.map((student) => filesOf(student).filter(isWanted));
  for (const own of wanted) if (own.length > MOST_SUBMISSIONS) own[0].fault = tooMany(own.length, 'files of code');
  const readable = wanted.filter((own) => own.length <= MOST_SUBMISSIONS).flat();
  const { sources, mentioned } = readSources(readable, files, shared);
  const imported = importedParts(sources);
  const serves = (item: Item) => imported.has(item) || mentioned.has(item);
  const found: Found = { submissions: [], parts: [], strays: [] };
  for (const student of students) {
    const own = filesOf(student);
    const code = own.flatMap((item) => sources.get(item) ?? []);
    // Notes or data, in the class's own folder or in one that its programs use, are nobody's work.
    const isNobodys = student.works.every(
      ({ item, files }) => !item.owner && (isSideFile(item) || isCopy(item) || files.some(serves)),
    );
    if (code.length === 0 && !isNobodys) {
      found.submissions.push(notRun(student, endings));
      continue;
    }
    const chosen = submissionsAmong(code, imported, kind === 'solution');
    const folders = new Set(code.map(({ item }) => dirname(item.file)));
    const mayBeWork = ({ name, file }: Item) =>
      code.length === 0 ? !isBoilerplate(name) : DOCUMENT.test(name) && !folders.has(dirname(file));
    for (const item of own) {
      const submission = { file: item.file, student: student.name };
      if (chosen.has(item)) found.submissions.push({ ...submission, program: sources.get(item)?.program });
      else if (sources.has(item)) found.parts.push(item.file);
      else if (isWanted(item)) found.submissions.push({ ...submission, cause: obstacleIn(item) });
      else if (!serves(item) && !isCopy(item) && (obstacleIn(item) || mayBeWork(item))) found.strays.push(item.file);
    }
  }
  if (found.submissions.length > MOST_SUBMISSIONS) throw tooMany(found.submissions.length, 'submissions');
  const isOtherLanguage = !files.some(isWanted) && files.some(({ name }) => isCode(name) && !takes(name));
  if (found.submissions.length === 0 || isOtherLanguage) {
    const advice = isOtherLanguage ? ' Python programs are run by draw, and themes are checked by check-theme.' : '';
    throw badArgument(`There is no ${endings} file in ${paths.join(' or ')}.${advice}`);
  }
  return found;
}

function tooMany(count: number, things: string): Error {
  const [given, most] = [count, MOST_SUBMISSIONS].map((number) => number.toLocaleString('en'));
  return new TurtleboardError('too-large', `There are ${given} ${things}, and the limit is ${most}.`);
}

const filesOf = ({ works }: Student): Item[] => works.flatMap(({ files }) => files);

function sharedFiles(paths: string[]): Map<string, Entry> {
  const shared = new Map<string, Entry>();
  for (const path of paths) {
    const [name, entry] = [basename(path), onDisk(path)];
    try {
      if (isFolder(entry)) throw new Error('it is a folder. Give --with each of its files');
      entry.read();
    } catch (error) {
      throw fileError('read', path, error);
    }
    if ((shared.get(name) ?? entry).real !== entry.real)
      throw badArgument(`--with names two files called ${name}. Keep one.`);
    shared.set(name, entry);
  }
  return shared;
}

/** Why a file that may hold a program cannot be run. */
function obstacleIn({ name, fault }: Item): string | undefined {
  const ending = MISNAMED.exec(name)?.[0];
  if (fault) return `${fault.message} ${isZip(name) ? 'Unpack it yourself, or ask' : 'Ask'} for the work again.`;
  if (ending) return `${name} is not run, as its name does not end in ${ending}. Save its code as a ${ending} file.`;
  if (NOTEBOOK.test(name)) return `${name} is a notebook. Export it as a .py file.`;
  return ARCHIVE.test(name) ? `${name} is not opened, as only zips are. Unpack it first.` : undefined;
}

function notRun(student: Student, endings: string): Submission {
  const { item, files } =
    student.works.find(({ files }) => files.some(obstacleIn)) ??
    student.works.find(({ item }) => item.owner?.original) ??
    student.works[0];
  const names = filesOf(student).map(({ name }) => name);
  const more = names.splice(MOST_NAMED).length;
  const held =
    names.length > 0 ? `only ${listed(more > 0 ? [...names, `${more} more`] : names)}` : `as ${item.name} is empty`;
  const cause = files.map(obstacleIn).find(Boolean) ?? `There is nothing to run, ${held}. Ask for a ${endings} file.`;
  return { file: item.file, student: student.name, cause };
}
