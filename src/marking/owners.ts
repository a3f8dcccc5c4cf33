// Whose a file or a folder is, from the name that a learning system gave it.

export interface Owner {
  student: string;
  /** Tells apart two students who have the same name. */
  id: string;
  /** The same for the files that were handed in together. */
  attempt: string;
  /** What the student called it. It is empty for a folder or a receipt that the system made. */
  original: string;
}

const SYSTEMS = [
  // Moodle: Ada Lovelace_4021_assignsubmission_file_task.py
  /^(?<id>(?<student>.+?)(?:_\d+)?)_assignsubmission_[a-z]+_?(?<original>.*)$/,
  // Blackboard, which translates "attempt": Task 1_alovelace_attempt_2026-03-02-14-05-59_task.py
  /^(?<id>.+_(?<student>[^_]+))_[^_]+_(?<time>\d{4}(?:-\d\d){5})(?:\.txt|_(?<original>.+))$/,
  // Canvas: lovelaceada_LATE_4021_98765_task.py, or lovelaceada_4021_text.html
  /^(?<id>(?<student>.+?)(?:_LATE|_late)?_[1-9]\d+)_(?:[1-9]\d+_|(?=(?:text|link)\.html$))(?<original>.+)$/,
];

const PERSON = /\p{Lu}[\p{L}\p{M}'’.-]*(?: [\p{L}\p{M}'’.-]+)* \p{Lu}[\p{L}\p{M}'’.-]*/u.source;
/** Ada Lovelace - task.py. If both sides could be a person, nothing tells which is the student. */
const CLASSROOM = new RegExp(`^(?<id>(?<student>${PERSON})) - (?!${PERSON}$)(?<original>.+)$`, 'u');

function ownerBy(pattern: RegExp, name: string): Owner | undefined {
  const { student, id, time = '', original = '' } = pattern.exec(name)?.groups ?? {};
  return student === undefined ? undefined : { student, id, attempt: id + time, original };
}

export const countStudents = (owners: (Owner | undefined)[]): number =>
  new Set(owners.flatMap((owner) => owner?.id ?? [])).size;

/** For each of the names in one folder. */
export function ownersOf(names: string[]): (Owner | undefined)[] {
  const inClassroom = names.map((name) => ownerBy(CLASSROOM, name));
  // What every name starts with is a title, as in "Connect Four - Ada.py".
  const isClassroom = countStudents(inClassroom) > 1;
  return names.map(
    (name, i) =>
      SYSTEMS.map((pattern) => ownerBy(pattern, name)).find(Boolean) ?? (isClassroom ? inClassroom[i] : undefined),
  );
}

/** Canvas calls a file that is handed in again task-1.py, and a browser calls one that it fetches again task (1).py. */
export const withoutCopyNumber = (name: string): string => name.replace(/(-\d+| ?\(\d+\))(?=\.\w+$)/, '');
