/** Hands the reader a file. */
export function download(name: string, type: string, content: string | Uint8Array): void {
  const href = URL.createObjectURL(new Blob([content as BlobPart], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  // Some browsers read the address only after asking where to save.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
