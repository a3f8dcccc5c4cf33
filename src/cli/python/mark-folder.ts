import { relative } from 'node:path';
import type { Drawing } from '../../drawing/scene.ts';
import { pagesToPDF } from '../../render/files/pdf.ts';
import { counted } from '../../text/plural.ts';
import { aFewAtOnce } from '../marking/pool.ts';
import { note, print, printJSON } from '../terminal.ts';
import { writeAtomically } from '../write-file.ts';
import { type Marked, markProgram, verdictOf } from './mark-program.ts';
import { drawPage } from './page.ts';
import { findPrograms } from './programs.ts';

/** Runs every Python program in a folder, and tells of each. With `output`, it saves a page for each. */
export async function markFolder(
  folder: string,
  { seed, seconds, output, json }: { seed: string; seconds: number; output?: string; json?: boolean },
): Promise<void> {
  const tell = json ? note : print;
  const { programs, parts, strays } = await findPrograms(folder);
  const total = counted(programs.length, 'program');
  tell(`Running ${total} with --seed ${seed}, for up to ${seconds} s each.`);
  if (parts.length > 0) tell(`Left out, as others import them: ${parts.join(', ')}`);
  const runs = aFewAtOnce(programs, (file) => markProgram(file, { seed, seconds }));
  const results: (Omit<Marked, 'drawing'> & { seed: string })[] = [];

  /** Each drawing is let go once its page is made, so a large class takes no more memory than a small one. */
  async function* pages(): AsyncGenerator<Drawing> {
    for await (const marked of runs) {
      const { drawing, ...result } = marked;
      const { file, error, warnings } = result;
      const number = results.push({ ...result, seed });
      const details = [...(error ? [error.message] : []), ...warnings].map((text) => text.split('\n')[0]);
      tell([`[${number}/${programs.length}] ${file}: ${verdictOf(marked)}`, ...details].join('\n  '));
      const foot = `Seed ${seed}  ·  Page ${number} of ${programs.length}`;
      if (output !== undefined) yield drawPage(marked, relative(folder, file), foot);
    }
  }

  const words = { title: 'Python programs', description: `${total}, with the seed ${seed}.` };
  if (output === undefined) await pages().next();
  else writeAtomically(output, await pagesToPDF(pages(), words));
  const good = results.filter(({ ok }) => ok);
  const warned = good.filter(({ warnings }) => warnings.length > 0).length;
  tell(`\n${good.length} of ${total} ok${warned > 0 ? `, ${warned} of them with a warning` : ''}.`);
  if (strays.length > 0) tell(`Not run, as only .py files are: ${strays.join(', ')}`);
  if (results.some(({ error }) => error?.code === 'no-input')) tell('To answer their questions, add < answers.txt');
  tell(output === undefined ? 'For a page of each, add -o marking.pdf' : `Saved ${output}`);
  if (json) printJSON(results);
  if (!results.every(({ ok }) => ok)) process.exitCode = 1;
}
