import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { decode } from '../pixels.ts';
import { engine, visitor } from './visit.ts';

// WebKit's driver cannot print.
describe.runIf(engine === 'firefox')("the browser's own Print", () => {
  const folder = mkdtempSync(join(tmpdir(), 'turtleboard-'));
  const file = join(folder, 'sheet.pdf');
  afterAll(() => rmSync(folder, { recursive: true }));
  const { open, press, run, soon } = visitor({
    'print.always_print_silent': true,
    print_printer: 'Mozilla Save to PDF',
    'print.printer_Mozilla_Save_to_PDF.print_to_file': true,
    'print.printer_Mozilla_Save_to_PDF.print_to_filename': file,
  });

  function darkPixels(page) {
    const { data } = decode(
      execFileSync('pdftoppm', ['-png', '-r', '50', '-f', page, '-l', page, file], { stdio: 'pipe' }),
    );
    return data.filter((level, i) => i % 4 === 1 && level < 128).length;
  }

  test('gives a worksheet with its numbers and its answers', async () => {
    await open('#/classroom');
    await press('Print worksheet');
    await soon(() => !!document.querySelector('.worksheet-page img')).toBe(true);
    await run(() => void setTimeout(() => print()));
    // With no letters, the page of answers is blank.
    await expect.poll(() => darkPixels('2')).toBeGreaterThan(500);
  });
});
