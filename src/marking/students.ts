// Sorts all that is in some folders and zips by the student who handed it in.
import { basename, dirname, join, resolve } from 'node:path';
import { getOrCompute } from '../drawing/get-or-compute.ts';
import { fileError } from '../file-error.ts';
import { isPython, isScript, isZip } from '../run/files/names.ts';
import {
  confine,
  type Entry,
  entryAt,
  type Folder,
  isFolder,
  isInside,
  lazyFolder,
  onDisk,
} from '../run/node/folder.ts';
import { CLUTTER } from '../run/node/user-files.ts';
import { countStudents, type Owner, ownersOf, withoutCopyNumber } from './owners.ts';
import { openZip, type Total } from './zip.ts';

/** A file, a folder or a zip. */
export interface Item {
  /** As the tutor would find it. */
  file: string;
  /** As the student knows it. */
  name: string;
  entry: Entry;
  /** What a program here may see. */
  beside?: Folder;
  owner?: Owner;
  /** How many zips it is in, apart from one that the user named, and what those unpack to. */
  zips: { depth: number; total?: Total };
  /** Why a folder or a zip cannot be opened. */
  fault?: Error;
}

export interface Student {
  name: string;
  /** What they handed in, with all the files in each. */
  works: { item: Item; files: Item[] }[];
}

type Contents = Pick<Item, 'zips' | 'fault'> & { folder?: Folder };

const SYSTEM_FILE = /^(__pycache__|site-packages|thumbs\.db|desktop\.ini|icon\r|\$recycle\.bin|~\$.*)$/i;
const NO_PROGRAM = /^(__init__|activate_this)\.py$|\.(d|(test|spec|config)(\.[\w.-]+)?)\.m?[jt]s$/i;
const SETTINGS = /^(readme|license|index\.html?$)|\.(json|toml|ya?ml|ini|cfg|lock|css|map)$/i;
const NOTES_OR_DATA = /^[^.]*$|\.(txt|md|log|[ct]sv|xlsx?|html?|xml|png|gif|jpe?g|svg|webp|bmp|wav|mp3)$/i;

/** Such as task.py.txt. */
export const MISNAMED = /\.(pyw?|m?[jt]s)(?=\.(txt|rtf|docx?|pdf|html?)$)/i;

export const isCode = (name: string): boolean => (isPython(name) || isScript(name)) && !NO_PROGRAM.test(name);

export const isBoilerplate = (name: string): boolean => NO_PROGRAM.test(name) || SETTINGS.test(name);

/** Notes, data, pictures, tests and settings are no sign that a student has handed something in. */
export function isSideFile({ name, entry }: Item): boolean {
  if (isFolder(entry) || isZip(name) || isCode(name) || MISNAMED.test(name)) return false;
  return isBoilerplate(name) || NOTES_OR_DATA.test(name);
}

/** Each path is a class, unless it is one student's. `others` are the real paths of files that are nobody's. */
export function studentsIn(paths: string[], others: string[]): Student[] {
  const byName = new Intl.Collator('en', { numeric: true }).compare;
  const students = new Map<string, Student>();
  const opened = new Map<Entry, Contents>();
  const seen = new Set<string | Entry>(others);
  const isNew = ({ entry }: Item) => !seen.has(entry.real ?? entry) && seen.add(entry.real ?? entry);

  function childrenOf(item: Item, isClass: boolean): Item[] | undefined {
    const { folder, zips, fault } = getOrCompute(opened, item.entry, () => open(item));
    item.fault = fault;
    if (!folder) return undefined;
    const leadsBack = ({ real }: Entry) => real && folder.real && isInside(real, folder.real);
    return itemsIn(without(folder, others), { file: item.file, zips }, isClass)
      .filter((child) => !isClutter(child) && !leadsBack(child.entry) && !seen.has(child.entry.real ?? child.entry))
      .sort((a, b) => byName(a.file, b.file));
  }

  function filesIn(item: Item): Item[] {
    return childrenOf(item, false)?.flatMap((child) => (isNew(child) ? filesIn(child) : [])) ?? [item];
  }

  /** What stands alone only wraps the class, if there is more than one piece of work in it. */
  function holdsClass(item: Item, isAlone: boolean): boolean {
    const children = (!item.owner && childrenOf(item, true)) || [];
    const works = children.filter((child) => child.owner || !isSideFile(child));
    if (countStudents(children.map(({ owner }) => owner)) > (isAlone ? 0 : 1)) return true;
    return isAlone && (works.length > 1 || works.some((work) => holdsClass(work, true)));
  }

  function add(item: Item, isClass: boolean): void {
    if (!isNew(item)) return;
    if (isClass) {
      const children = childrenOf(item, true) ?? [];
      const isAlone = children.filter((child) => !isSideFile(child)).length === 1;
      for (const child of children) add(child, holdsClass(child, isAlone));
      return;
    }
    const stem = isFolder(item.entry) ? item.file : item.file.replace(/(\.(py|[jt]s|tar))?\.\w+$/i, '');
    const { id, student } = item.owner ?? { id: stem, student: basename(stem) };
    getOrCompute(students, id, () => ({ name: student.normalize(), works: [] })).works.push({
      item,
      files: filesIn(item),
    });
  }

  const parents = new Map<string, Map<string, Item>>();
  for (const path of paths) {
    const item = namedItem(path, parents, others);
    const children = childrenOf(item, true);
    if (item.fault && paths.length === 1) throw item.fault;
    // Among several, a folder with no work in it is a student who must not go missing.
    add(item, !item.owner && !!children && (paths.length === 1 || children.some((child) => !isSideFile(child))));
  }
  const counts = new Map<string, number>();
  for (const { name } of students.values()) counts.set(name, (counts.get(name) ?? 0) + 1);
  return Array.from(students, ([id, { name, works }]) => ({ name: counts.get(name) === 1 ? name : id, works }));
}

/** The names beside it may tell whose it is, so `parents` keeps each folder that has been listed. */
function namedItem(file: string, parents: Map<string, Map<string, Item>>, others: string[]): Item {
  const [entry, parent, name] = [onDisk(file), dirname(resolve(file)), basename(resolve(file))];
  try {
    if (!isFolder(entry)) entry.size();
  } catch (error) {
    throw fileError('read', file, error);
  }
  const item = { file, name, entry, zips: { depth: isFolder(entry) ? 0 : -1 } };
  const beside = getOrCompute(parents, parent, () => {
    const { folder } = open({ ...item, entry: onDisk(parent) });
    return new Map(
      (folder ? itemsIn(without(folder, others), { ...item, file: '' }, true) : []).map((each) => [each.file, each]),
    );
  });
  return { ...item, ...beside.get(name), file, entry, zips: item.zips };
}

/** A model that lies among the submissions is not for their programs to import. */
const without = (folder: Folder, others: string[]): Folder =>
  lazyFolder(folder.real, () => [...folder.list()].filter(([, { real = '' }]) => !others.includes(real)));

function open({ entry, name, zips }: Item): Contents {
  try {
    if (isFolder(entry)) {
      // It throws if the folder cannot be read.
      entry.list();
      return { folder: entry, zips };
    }
    if (!isZip(name)) return { zips };
    const [depth, total] = [zips.depth + 1, zips.total ?? { bytes: 0, files: 0 }];
    // Each student's zip has the limits to itself, and shares them with the zips inside it.
    return { folder: openZip(entry, depth, total), zips: { depth, total: depth > 0 ? total : undefined } };
  } catch (error) {
    return { zips, fault: fileError('read', name, error) };
  }
}

/** In a class's folder, a student sees their own files by the names that they gave them, and no other student's. */
function itemsIn(folder: Folder, { file, zips }: Pick<Item, 'file' | 'zips'>, isClass: boolean): Item[] {
  const entries = [...folder.list()];
  const owners = isClass ? ownersOf(entries.map(([name]) => name.normalize())) : [];
  const common = entries.filter((_, i) => !owners[i]);
  const views = new Map<string | undefined, { own: Map<string, Entry>; beside: Folder }>();
  return entries.map(([listed, entry], i) => {
    const owner = owners[i];
    const { own, beside } = getOrCompute(views, owner?.attempt, () => {
      const own = new Map<string, Entry>();
      return { own, beside: confine(lazyFolder(folder.real, () => [...common, ...own])) };
    });
    const name = owner?.original || listed;
    if (owner) own.set(listed, entry).set(name, entry);
    if (owner && !own.has(withoutCopyNumber(name))) own.set(withoutCopyNumber(name), entry);
    return { file: join(file, listed), name, entry, beside, owner, zips };
  });
}

function isClutter({ file, entry }: Item): boolean {
  if (CLUTTER.test(basename(file)) || SYSTEM_FILE.test(basename(file))) return true;
  const isEnvironment = isFolder(entry) && ['pyvenv.cfg', 'conda-meta'].some((sign) => entryAt(entry, sign));
  // A student may have made the virtual environment in the folder of their work.
  return isEnvironment && ![...entry.list().keys()].some(isPython);
}
