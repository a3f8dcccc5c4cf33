// Python's files are all in memory, in Emscripten's MEMFS. These reach into its nodes, so check them when Pyodide is upgraded.
import type { PyodideAPI } from 'pyodide';
import type { FolderChanges } from '../job.ts';
import { MOST_FILE_MEGABYTES } from '../limits.ts';

/** A folder on the disk, which only the host can see. Paths are from its top. */
export interface Folder {
  /** Its names. A folder's ends in /. */
  list(path: string): string[];
  size(path: string): number;
  /** Nothing if it cannot be read. */
  read(path: string): Uint8Array | undefined;
  toBase64(bytes: Uint8Array): string;
}

interface Node {
  mode: number;
  contents: Record<string, Node> & Uint8Array;
  usedBytes: number;
  node_ops: object;
}

interface Internals {
  ErrnoError: new (code: number) => object;
  filesystems: {
    MEMFS: {
      createNode(parent: Node, name: string, mode: number, device: 0): Node;
      resizeFileStorage(node: Node, size: number): void;
    };
  };
  lookupPath(path: string, options: object): { node: Node };
  write(
    stream: { node: Node; position: number; flags: number },
    buffer: unknown,
    offset: number,
    length: number,
    position?: number,
  ): number;
  destroyNode(node: Node): void;
  isDir(mode: number): boolean;
  isFile(mode: number): boolean;
}

const ERRNO = { noAccess: 2, noSuchFile: 44, noSpace: 51 };
const MODE = { folder: 0o40777, file: 0o100666 };

/** The nodes of files that have been written to, or cut short. */
const edited = new WeakSet<Node>();

/** Makes a write fail once the files are full. Gives what counts a file's bytes, as its size is about to change. */
export function limitFiles(fs: PyodideAPI['FS']): (node: Node, size: number) => void {
  const FS = fs as unknown as Internals;
  const { MEMFS } = FS.filesystems;
  const [{ write, destroyNode }, { resizeFileStorage }] = [FS, MEMFS];
  const sizes = new WeakMap<Node, number>();
  let total = 0;
  function spend(node: Node, size: number): void {
    const next = total + size - (sizes.get(node) ?? 0);
    if (next > MOST_FILE_MEGABYTES * 2 ** 20) throw new FS.ErrnoError(ERRNO.noSpace);
    total = next;
    sizes.set(node, size);
  }
  FS.write = (...args) => {
    const [{ node, position: current }, , , length, position = current] = args;
    if (FS.isFile(node.mode)) spend(node, Math.max(node.usedBytes, position + length));
    edited.add(node);
    return write(...args);
  };
  MEMFS.resizeFileStorage = (node, size) => {
    spend(node, size);
    edited.add(node);
    // A file that is emptied need not be fetched first.
    if (size === 0) Object.assign(node, { contents: new Uint8Array(), usedBytes: 0 });
    else resizeFileStorage(node, size);
  };
  FS.destroyNode = (node) => {
    spend(node, 0);
    destroyNode(node);
  };
  return spend;
}

/** Puts a copy of a folder at `top`, in which each thing is fetched when it is first used. Gives what tells its changes. */
export function mountCopy(
  fs: PyodideAPI['FS'],
  top: string,
  folder: Folder,
  spend: ReturnType<typeof limitFiles>,
): () => FolderChanges {
  const FS = fs as unknown as Internals;
  /** Where each node lies on the disk, and for a folder that has been listed, what it held. */
  const originals = new Map<Node, { path: string; names?: string[] }>();

  function copyFolder(node: Node, path: string): void {
    const lookup = (_: Node, name: string): Node => {
      if (Object.hasOwn(node.contents, name)) return node.contents[name];
      throw new FS.ErrnoError(ERRNO.noSuchFile);
    };
    node.node_ops = { ...node.node_ops, lookup };
    originals.set(node, { path });
    fetchOnUse(node, 'contents', () => {
      const names = folder.list(path);
      Object.assign(node, { contents: Object.create(null) });
      originals.set(node, { path, names });
      for (const name of names) {
        const isFolder = name.endsWith('/');
        const child = FS.filesystems.MEMFS.createNode(
          node,
          name.replace('/', ''),
          isFolder ? MODE.folder : MODE.file,
          0,
        );
        (isFolder ? copyFolder : copyFile)(child, path + name);
      }
      return node.contents;
    });
  }

  function copyFile(node: Node, path: string): void {
    originals.set(node, { path });
    fetchOnUse(node, 'usedBytes', () => folder.size(path));
    fetchOnUse(node, 'contents', () => {
      spend(node, node.usedBytes);
      const bytes = folder.read(path);
      if (!bytes) throw new FS.ErrnoError(ERRNO.noAccess);
      node.usedBytes = bytes.length;
      return bytes;
    });
  }

  function addChanges(node: Node, path: string, changes: FolderChanges): FolderChanges {
    const original = originals.get(node);
    const isInPlace = original?.path === path;
    if (FS.isFile(node.mode) && (!isInPlace || edited.has(node))) {
      changes.written.push({ path, content: folder.toBase64(node.contents.subarray(0, node.usedBytes)) });
    }
    if (!FS.isDir(node.mode) || (isInPlace && !original.names)) return changes;
    if (!isInPlace) changes.written.push({ path });
    const now = new Map(
      Object.entries(node.contents).map(([name, child]) => [FS.isDir(child.mode) ? `${name}/` : name, child]),
    );
    for (const name of isInPlace ? (original.names ?? []) : []) if (!now.has(name)) changes.deleted.push(path + name);
    for (const [name, child] of now) addChanges(child, path + name, changes);
    return changes;
  }

  const { node: root } = FS.lookupPath(top, {});
  copyFolder(root, '');
  return () => addChanges(root, '', { written: [], deleted: [] });
}

function fetchOnUse(node: Node, key: keyof Node, fetch: () => unknown): void {
  const set = (value: unknown) => void Object.defineProperty(node, key, { value, writable: true, configurable: true });
  Object.defineProperty(node, key, {
    configurable: true,
    set,
    get() {
      set(fetch());
      return node[key];
    },
  });
}
