import type { ComponentChildren } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { Button } from './controls.tsx';
import { useEvent } from './use-event.ts';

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

/** Takes files dropped anywhere on the page, and says whether one is being held over it. */
export function useFileDrop(onFiles: (files: File[]) => void): boolean {
  const [isOver, setOver] = useState(false);
  useEvent(window, ['dragover', 'dragleave', 'drop'], (event: DragEvent) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    setOver(event.type === 'dragover' || (event.type === 'dragleave' && event.relatedTarget !== null));
    if (event.type === 'drop') onFiles([...event.dataTransfer.files]);
  });
  return isOver;
}

/** Hands the reader a file. */
export function download(name: string, type: string, content: string | Uint8Array): void {
  const href = URL.createObjectURL(new Blob([content as BlobPart], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  // Some browsers read the address only after asking where to save.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** An SVG's text as the `src` of an `<img>`. */
export function svgAddress(svg: string): string {
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}
