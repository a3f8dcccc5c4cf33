import { fileNameOf } from '../../../code-files/code-file.ts';
import type { Draft } from '../../../storage/drafts-collection.ts';
import { Button } from '../../../ui/controls.tsx';
import type { Files } from './use-files.ts';
import './file-tabs.css';

interface Props {
  files: Files;
  /** Ids: of the files with an error, and of the one that the turtle is in. */
  broken: (string | undefined)[];
  running: string | undefined;
}

/** The file that is drawn, and those that it imports. Choosing one changes the editor, and not the picture. */
export function FileTabs({ files: { workspace, file, gathered, show }, broken, running }: Props) {
  // All of a link's files can be read before Run, and a file stays while it is renamed out of an import's reach.
  const tabs = new Set<Draft>([
    ...gathered.map((each) => each.file),
    ...(workspace.unsaved ? workspace.files : [file]),
  ]);
  if (tabs.size === 1) return null;
  return (
    <nav class="file-tabs" aria-label="Files">
      {[...tabs].map((tab) => (
        <Button
          key={tab.id}
          class={tab.id === running && tab !== file ? 'is-running' : undefined}
          aria-pressed={tab === file}
          onClick={() => show(tab)}
        >
          {broken.includes(tab.id) && <b>Error: </b>}
          {fileNameOf(tab)}
        </Button>
      ))}
    </nav>
  );
}
