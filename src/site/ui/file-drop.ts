import { useLayoutEffect, useState } from 'preact/hooks';

/** Takes files dropped anywhere on the page, and says whether one is being held over it. */
export function useFileDrop(onFiles: (files: File[]) => void): boolean {
  const [isOver, setOver] = useState(false);
  useLayoutEffect(() => {
    function listener(event: DragEvent) {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      setOver(event.type === 'dragover' || (event.type === 'dragleave' && event.relatedTarget !== null));
      if (event.type === 'drop') onFiles([...event.dataTransfer.files]);
    }
    const events = ['dragover', 'dragleave', 'drop'] as const;
    for (const event of events) addEventListener(event, listener);
    return () => {
      for (const event of events) removeEventListener(event, listener);
    };
  });
  return isOver;
}
