import type { ComponentChildren } from 'preact';
import { useRef } from 'preact/hooks';
import { Button } from './icon.tsx';

interface Props {
  /** The endings to offer, such as ".ts,.js". */
  accept?: string;
  multiple?: boolean;
  /** Is given at least one. */
  onFiles(files: File[]): void;
  children: ComponentChildren;
}

/** A button that opens the browser's choice of files. */
export function FilePicker({ accept, multiple, onFiles, children }: Props) {
  const picker = useRef<HTMLInputElement>(null);
  function take(input: HTMLInputElement) {
    const files = [...(input.files ?? [])];
    // Or the same file, once mended, could not be picked again.
    input.value = '';
    if (files.length > 0) onFiles(files);
  }
  return (
    <>
      <Button onClick={() => picker.current?.click()}>{children}</Button>
      <input
        type="file"
        hidden
        accept={accept}
        multiple={multiple}
        ref={picker}
        onChange={(e) => take(e.currentTarget)}
      />
    </>
  );
}
