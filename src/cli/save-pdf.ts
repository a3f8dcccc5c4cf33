import type { Drawing } from '../drawing/scene.ts';
import type { Look } from './formats.ts';
import { withProgress } from './progress.ts';
import { writeAtomically } from './write-file.ts';

/** Saves a page for each drawing. */
export async function savePDF(
  file: string,
  pages: Drawing[],
  look: Pick<Look, 'palette' | 'scale'> = {},
): Promise<void> {
  const { toPDF } = await import('../render/files/pdf.ts');
  writeAtomically(file, await withProgress((onProgress) => toPDF(pages, { ...look, onProgress })));
}
