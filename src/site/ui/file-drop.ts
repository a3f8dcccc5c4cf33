import { useState } from 'preact/hooks';
import { useEvent } from './use-event.ts';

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
