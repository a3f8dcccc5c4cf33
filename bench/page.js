import { launchBrowser } from '../scripts/browser.js';

/** Runs `work` with a Chromium page that has the library, Konva and an empty `paper`. */
export async function withPage(work) {
  const browser = await launchBrowser();
  try {
    const page = await browser.newPage({ viewport: { width: 1280, height: 900 } });
    await page.setContent(
      '<!doctype html><body style="margin:0"><div id="paper" style="width:800px;height:800px"></div>',
    );
    await page.addScriptTag({ path: 'dist/turtleboard.js' });
    await page.addScriptTag({ path: 'node_modules/konva/konva.min.js' });
    return await work(page);
  } finally {
    await browser.close();
  }
}
