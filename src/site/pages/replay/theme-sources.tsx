import { linkTo } from '../../address.ts';
import { FilePicker } from '../../ui/file-picker.tsx';
import type { OwnTheme } from './replay.ts';

interface Props {
  own: OwnTheme | undefined;
  /** The name of what is being run. */
  running: string | undefined;
  /** What was last run, if it gave no theme. */
  failed: OwnTheme | undefined;
  onFiles(files: File[]): void;
}

/** The ways to a theme of one's own: its files, or the Studio. */
export function ThemeSources({ own, running, failed, onFiles }: Props) {
  const { draft, packed } = failed ?? own ?? {};
  const query = draft ? { draft } : { code: packed };
  const label = failed ? 'Fix it in the Studio' : own ? 'Edit in the Studio' : 'Draw your own';
  return (
    <div class="theme-sources">
      <FilePicker accept=".ts,.js,.mts,.mjs" multiple onFiles={onFiles}>
        Open a theme
      </FilePicker>
      <span role="status" class="hint">
        {running !== undefined && 'Running…'}
      </span>
      {running === undefined && <a href={linkTo('/studio', query)}>{label}</a>}
    </div>
  );
}
