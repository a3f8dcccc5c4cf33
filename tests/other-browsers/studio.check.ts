import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { packFiles } from '../../src/site/code-files/code-link.ts';
import { linkTo } from '../../src/site/ui/address.ts';
import { visitor } from './visit.ts';

const { click, open, press, run, soon, text, type } = visitor();

async function runCode(codes, options) {
  const files = Object.entries(codes).map(([name, code]) => ({ name, code }));
  await open(linkTo('/studio', { name: files[0].name, code: packFiles(files) }), options);
  await press('Run');
}
const runLines = (lines, options) => runCode({ main: `// A program\nexport default (t) => {\n${lines}\n};` }, options);
const cursorLine = () => soon(() => getSelection().anchorNode?.parentElement.closest('.cm-line')?.textContent);
const middleColor = () =>
  soon(() => {
    const canvas = document.querySelector('.sheet canvas');
    return canvas
      ?.getContext('2d')
      .getImageData(canvas.width / 2, canvas.height / 2, 1, 1)
      .data.join();
  });

test('the reef is drawn and checked, and what is typed is a draft after a reload', async () => {
  await open('#/studio');
  await text('.report').toContain('passes its check');
  await click('.cm-line');
  await type('mine');
  await soon(() => location.hash).toContain('draft=');
  await open(await run(() => location.hash));
  await text('.cm-content').toContain('mine');
});

test('a shape and a log lead to their lines, in whichever file', async () => {
  await runCode({
    main: "import { disc } from './shapes.ts';\n\nexport default (t) => {\n  console.log('hello');\n  disc(t);\n};",
    shapes: "\n\nexport function disc(t) {\n  t.penSize(2);\n  return t.dot(200, 'red');\n}",
  });
  await middleColor().toBe('255,0,0,255');
  await text('.console button').toMatch(/^hello line 4/);
  await click('.sheet canvas');
  await cursorLine().toContain("t.dot(200, 'red')");
});

test.each([
  ['t.foward(10);', 'Did you mean forward()?'],
  ["t.color('ligth blue');", '"light blue"'],
  ['const size = 1; size = 2;', 'Make it with let'],
  ['const leaf = (t) => t.dot(5); leaf();', 'no turtle here to call dot() on'],
  ['let a; let a;', 'already something called a'],
  ['#comment', 'starts with //'],
  ['t.color(#ff0000);', "in quotes: '#ff0000'"],
  ['side = 4;', 'let side'],
  ['t.left(1).banana();', 'The turtle has no banana()'],
  ['const size = 1; t.dot(szie);', 'Did you mean size?'],
  ['const again = () => { again(); t.left(1); }; again();', 'calls itself'],
])('%s gets advice, at its line', async (line, advice) => {
  await runLines(line);
  await text('.report').toMatch(/^Error on line 3 /);
  await text('.report').toContain(advice);
});

test('an endless loop is stopped, and so is an endless drawing', async () => {
  await runLines('while (true);', { hasUsersTimeLimit: true });
  await text('.report').toContain('Stopped, as it was still running after 1.5 s.');
  await runLines('for (let i = 0; i < 9; i++) t.polygon(3e6, 1);');
  await text('.report').toContain('2,000,000');
});

test('code reaches neither the page, its storage nor a server', async () => {
  const asked = [];
  const server = createServer(({ url }, response) => asked.push(url) && response.end());
  onTestFinished(() => void server.close());
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const address = `http://127.0.0.1:${server.address().port}/`;
  await runCode({
    main: `console.log(origin, typeof document, typeof localStorage);
      const ways = [
        () => indexedDB.open('turtleboard'),
        () => fetch('${address}', { mode: 'no-cors' }),
        () => importScripts('${address}'),
        () => importScripts(URL.createObjectURL(new Blob(["importScripts('${address}')"], { type: 'text/javascript' }))),
        () => (0, eval)("import('${address}')"),
        () => { const request = new XMLHttpRequest(); request.open('GET', '${address}', false); request.send(); },
      ];
      for (const way of ways) try { await way(); console.log('reached'); } catch { console.log('refused'); }
      export default (t) => t.dot(5);`,
  });
  await text('.console samp').toBe(`null undefined undefined${'|refused'.repeat(6)}`);
  await run((address) => fetch(`${address}page`, { mode: 'no-cors' }).then(() => {}), address);
  expect(asked).toEqual(['/page']);
});

test('Python draws, prints with its seed, and stops at the line of its error', async () => {
  const code =
    "from turtle import *\nimport random\nhideturtle()\ndot(200, 'blue')\nprint(random.randint(1, 1000))\nfoward(1)";
  await runCode({ 'main.py': code });
  await text('.report').toMatch(/^Error on line 6 NameError/);
  // CPython's first number for the seed 42.
  await text('.console samp').toBe('655');
  await middleColor().toBe('0,0,255,255');
  await click('.sheet canvas');
  await cursorLine().toContain('dot(200');
});
