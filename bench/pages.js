import { gzipSync } from 'node:zlib';
import { preview } from 'vite';
import { launchBrowser } from '../scripts/browser.js';

export const title = 'The scripts that each page of the site loads, gzipped';

const ROUTES = ['/', '/learn', '/replay', '/studio', '/diagrams', '/classroom', '/versus', '/make24'];

export async function rows() {
  const server = await preview({ logLevel: 'silent', preview: { host: '127.0.0.1', port: 0 } });
  const browser = await launchBrowser();
  try {
    const rows = [];
    for (const route of ROUTES) {
      const page = await browser.newPage();
      const scripts = new Set();
      page.on('request', (request) => request.url().endsWith('.js') && scripts.add(request.url()));
      await page.goto(`${server.resolvedUrls.local[0]}#${route}`, { waitUntil: 'networkidle' });
      await page.close();
      let bytes = 0;
      for (const script of scripts) bytes += gzipSync(await (await fetch(script)).arrayBuffer()).length;
      rows.push({ what: `#${route}`, value: bytes / 1000, unit: ' KB' });
    }
    return rows;
  } finally {
    await browser.close();
    await server.close();
  }
}
