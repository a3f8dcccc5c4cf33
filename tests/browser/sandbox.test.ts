import { join, resolve } from 'node:path';
import { createServer as createDevServer } from 'vite';
import { afterAll, describe, expect, test } from 'vitest';
import { draw, drawToken, reef, toSVG } from '../../src/entries/index.ts';
import { themeOf } from '../../src/run/browser/sandbox.ts';
import { splitLine } from '../../src/run/files/source.ts';
import { browser } from './chromium.ts';
import { openSandbox } from './sandbox.ts';
import { AMPLE_TIME } from './site.ts';

const SQUARE = 'export default (t) => { for (let i = 0; i < 4; i++) t.forward(50).left(90); };';
const { page, host, folder, probes, useSandbox, run, runAll, close } = await openSandbox();
afterAll(close);

const program = (body) => `export default (t) => {\n  t.dot(5);\n  ${body}\n};\n`;
const textsOf = ({ logs }) => logs.map(({ text }) => text);

describe('running', () => {
  test('a theme comes back as the library would draw it', async () => {
    const theme = themeOf(await run("import { reef, type Theme } from 'turtleboard';\nexport default reef as Theme;"));
    expect(theme.tokens.map(({ drawing }) => toSVG(drawing))).toEqual(reef.tokens.map((one) => toSVG(drawToken(one))));
  });

  test('a token that vanishes as it lands gets a hint, though a traced token is slow to appear', async () => {
    const token = "{ name: 'Sun', draw: (t) => t.fill(() => t.rectangle(100, 100)), land: (t) => t.dot(9).wait(1) }";
    const { tokens } = await run(`export default { title: 'Sky', tokens: [${token}] };`, true);
    expect(tokens[0].hints).toEqual([expect.stringContaining('vanishes while its land plays')]);
  });

  test('a program with gradients, dashes, clips, clones and calls of its own comes back the same', async () => {
    const code = `(t) => {
      t.dot(150, { from: [0, 50], to: [0, -50], colors: ['navy', 'accent', 'gold'], stops: [0, 0.7, 1] }).clear();
      t.dot(90, { center: [0, 0], radius: 45, colors: ['orchid', 'transparent'] });
      t.save().penDash(6, 3, 0, 3).penSize(t.pen().size * 2).circle(30).restore().marker('dashed');
      t.local({ clip: (t) => t.star(5, 40), cutout: (t) => t.circle(12) }, (t) => t.dot(70, 'ivory'));
      const twin = t.extend({ pin: (t, length) => t.forward(length).dot(6) }).clone().speed(5).left(90);
      t.together(() => t.pin(40), () => twin.pin(30));
      const [lid, eye] = [t.group(() => t.dot(20, 'red')), t.group(() => t.dot(10, 'teal'))];
      t.animate(eye, { scaleY: 0.1 }, { back: true, repeat: 2 }).remove(lid);
      t.place(draw((t) => t.speed(3).circle(9)), { play: true });
    }`;
    const { drawing } = await run(`import { draw } from 'turtleboard';\nexport default ${code};`);
    const expected = draw(new Function('draw', `return ${code}`)(draw), { background: 'paper' });
    for (const animated of [false, true]) expect(toSVG(drawing, { animated })).toBe(toSVG(expected, { animated }));
  });

  test('an unfinished theme comes back as it is, and one broken token leaves the others', async () => {
    const result = await run(
      "export default { tokens: [\n{ draw(t) { t.dot(9); } },\n{ name: 'B', draw(t) { t.left('x'); } },\n{ name: 'C' }] };",
    );
    expect(result).toMatchObject({
      title: '',
      tokens: [{ name: '', drawing: { width: 100 } }, { error: { line: 3 } }, { error: { code: 'bad-theme' } }],
    });
    expect(() => themeOf(result)).toThrow(/^Line 3: left\(\) needs a number/);
  });

  test('only a theme is a theme', async () => {
    const [square, empty] = [await run(SQUARE), await run("export default { title: 'T', tokens: [] };")];
    expect(() => themeOf(square)).toThrow('not a theme');
    expect(() => themeOf(empty)).toThrow('this one has 0');
  });

  test.each([
    ['program', 'export default paint;'],
    ['drawing', "import { draw } from 'turtleboard';\nexport default draw(paint);"],
  ])('a traced %s knows the innermost line of each call', async (kind, ending) => {
    const code = `const eye = (t) =>\nt.dot(4);\nfunction paint(t) {\nt.forward(9);\nt.use(eye);\nt.star(5, 9);\n}\n${ending}`;
    const result = await run(code, true);
    expect(result.kind).toBe(kind);
    expect([...new Set(result.drawing.calls.map(({ line }) => line))]).toEqual([4, 2, 6]);
    expect(result.drawing.nodes.map((node) => node.line ?? node.lines[0])).toEqual([4, 2, 6]);
    expect((await run(code)).drawing.calls).toBeUndefined();
  });

  test('a huge drawing is drawn whole, with no trace', async () => {
    const { drawing } = await run(program('for (let i = 0; i < 30000; i++) t.forward(2).left(i);'), true);
    expect(drawing.segments).toBe(30_001);
    expect(JSON.stringify(drawing)).not.toMatch(/"(calls|lines?)"/);
  });

  test('logs have their line, and are bounded', async () => {
    const { logs, kind } = await run(
      program(
        "console.warn('at', t.position(), { a: 'b' });\nfor (let i = 0; i < 999; i++) console.log('x'.repeat(9999));",
      ),
    );
    expect([kind, logs.length, logs[1].text.length]).toEqual(['program', 201, 2000]);
    expect(logs[0]).toEqual({ text: 'at [0, 0] { a: "b" }', line: 3 });
    expect(logs[200].text).toMatch('Only the first 200');
  });

  test('one run leaves nothing for the next', async () => {
    await run(`globalThis.left = 1; Math.PI2 = 2; ${SQUARE}`);
    expect(textsOf(await run(`console.log(typeof left, Math.PI2); ${SQUARE}`))).toEqual(['undefined undefined']);
  });

  test('a newer run overtakes an older one', async () => {
    const both = (square) => Promise.all([sandbox.run('for (;;);'), sandbox.run(square)]);
    expect(await page.evaluate(both, SQUARE)).toMatchObject([{ error: { code: 'superseded' } }, { kind: 'program' }]);
  });

  test('runs that are overtaken before they begin start no workers of their own', async () => {
    const burst = async (square) => {
      const Channel = MessageChannel;
      let workers = 0;
      globalThis.MessageChannel = new Proxy(Channel, { construct: () => ++workers && new Channel() });
      const runs = Array.from({ length: 20 }, () => sandbox.run(square));
      globalThis.MessageChannel = Channel;
      return { workers, kind: (await runs.at(-1)).kind };
    };
    const { workers, kind } = await page.evaluate(burst, SQUARE);
    expect(workers).toBeLessThanOrEqual(1);
    expect(kind).toBe('program');
  });

  test('it works under the development server', async () => {
    const options = { host: '127.0.0.1', port: 0, hmr: false };
    const dev = await createDevServer({ cacheDir: join(folder, 'cache'), logLevel: 'silent', server: options });
    try {
      await dev.listen();
      const other = await browser.newPage();
      await other.route('**/blank', (route) => route.fulfill({ contentType: 'text/html', body: '<body>' }));
      await other.goto(`${dev.resolvedUrls.local[0]}blank`);
      const running = `import('/@fs${resolve('src/run/browser/sandbox.ts')}').then(({ Sandbox }) => new Sandbox(${AMPLE_TIME}).run('${SQUARE}'))`;
      expect(await other.evaluate(running)).toMatchObject({ kind: 'program', drawing: { segments: 4 } });
      await other.close();
    } finally {
      await dev.close();
    }
  });
});

describe('several files', () => {
  test('each runs once, after its imports, and a circle works as in ES modules', async () => {
    const result = await runAll(
      {
        main: "import { even } from './even';\nimport * as all from './index.js';\nexport default (t) =>\nt.extend(all).eye(even(4));",
        even: "import { odd } from './odd.ts';\nconsole.log('even');\nexport const even = (n) => n === 0 || odd(n - 1);",
        odd: "import { even } from './even.ts';\nawait 0;\nconsole.log('odd');\nexport const odd = (n) => n > 0 && even(n - 1);",
        index: "import './odd.ts';\nexport * from './eye.ts';",
        Eye: '\n\nexport const eye = (t, isOpen) => t.dot(isOpen ? 8 : 2);',
      },
      true,
    );
    expect(result.logs.map(({ text, line }) => [text, splitLine(line)])).toEqual([
      ['odd', { file: 3, line: 3 }],
      ['even', { file: 1, line: 2 }],
    ]);
    const [dot] = result.drawing.nodes;
    expect([dot.radius, splitLine(dot.line)]).toEqual([4, { file: 4, line: 3 }]);
  });

  test('a draft that is not there is named, with the nearest that is', async () => {
    const { error } = await runAll({ main: "import './shapes.ts';", shapes: "\n\nimport './mian.ts';" });
    expect(splitLine(error.line)).toEqual({ file: 1, line: 3 });
    expect(error.message).toContain('no draft of that name. Did you mean "./main.ts"?');
  });

  test('a file with no default export is one for others to import', async () => {
    expect((await run('export const square = (t) => t.dot(5);')).error.code).toBe('no-picture');
  });
});

describe('stopping', () => {
  afterAll(() => useSandbox(AMPLE_TIME));

  test.each([
    ['while (true);', /^timed-out$/, 1500],
    ['while (true) console.log(1);', /^timed-out$/, 1500],
    ['while (true) t.forward(1).left(1);', /^(timed-out|too-many-segments)$/, 1500],
    ['for (let i = 0; i < 5000; i++) t.dot(900);', /^too-large$/, AMPLE_TIME],
  ])('%s is stopped, its logs are kept and the next run works', async (line, code, longestRun) => {
    await useSandbox(longestRun);
    const { error, logs } = await run(program(`console.log('before'); ${line}`), true);
    expect([error.code, logs[0].text]).toEqual([expect.stringMatching(code), 'before']);
    expect((await run(SQUARE)).kind).toBe('program');
  });
});

describe('isolation', () => {
  test('the code sees neither the page nor its storage', async () => {
    // A new frame greets the page once, before it has any code.
    await run(SQUARE);
    await page.evaluate(() => {
      globalThis.heard = [];
      addEventListener('message', ({ data }) => heard.push(data));
      new BroadcastChannel('news').onmessage = ({ data }) => heard.push(data);
      return new Promise((resolve) => Object.assign(indexedDB.open('drafts'), { onsuccess: resolve }));
    });
    const result = await run(`
      console.log(origin, typeof document, typeof parent, typeof localStorage);
      postMessage('hello');
      const ways = [() => indexedDB.open('drafts'), () => caches.keys(), () => navigator.storage.getDirectory()];
      for (const way of ways) try { await way(); console.log('reached'); } catch { console.log('refused'); }
      try { new BroadcastChannel('news').postMessage('hello'); } catch {}
      ${SQUARE}`);
    expect(textsOf(result)).toEqual(['null undefined undefined undefined', 'refused', 'refused', 'refused']);
    await run(SQUARE);
    expect(await page.evaluate(() => heard)).toEqual([]);
  });

  test("a script in a blob runs only if it is the worker's own", async () => {
    const blob = `URL.createObjectURL(new Blob(["console.log('ran')"], { type: 'text/javascript' }))`;
    const loading = (address) => `try { importScripts(${address}); } catch { console.log('refused'); }`;
    const result = await run(`${loading(blob)} ${loading(`'${await page.evaluate(blob)}'`)} ${SQUARE}`);
    expect(textsOf(result)).toEqual(['ran', 'refused']);
  });

  const settled = (target) => `new Promise((end) => Object.assign(${target}, { onerror: end, onmessage: end }))`;
  test.each([
    ['fetch', "fetch('URL', { mode: 'no-cors' })"],
    ['XMLHttpRequest', "{ const request = new XMLHttpRequest(); request.open('GET', 'URL', false); request.send(); }"],
    ['WebSocket', settled("new WebSocket('URL'.replace('http', 'ws'))")],
    ['EventSource', settled("new EventSource('URL')")],
    ['importScripts', "importScripts('URL')"],
    [
      'a script in a blob',
      `importScripts(URL.createObjectURL(new Blob(["importScripts('URL')"], { type: 'text/javascript' })))`,
    ],
    ['import', `(0, eval)("import('URL')")`],
    ['a font', "new FontFace('a', 'url(URL)').load()"],
    ['a worker', settled(`new Worker(URL.createObjectURL(new Blob(["fetch('URL').finally(() => postMessage(1))"])))`)],
  ])('%s reaches the server from an ordinary worker, and not from the sandbox', async (_, way) => {
    const attempt = (name) => `(async () => ${way.replace(/(?<=['(])URL(?=[')])/g, `http://${host}/probe/${name}`)})()`;
    probes.length = 0;
    const result = await run(`await ${attempt('sandbox')}.catch(() => {});\nconsole.log('tried');\n${SQUARE}`);
    expect(textsOf(result)).toEqual(['tried']);
    await page.evaluate(
      (script) =>
        new Promise((onmessage) => Object.assign(new Worker(URL.createObjectURL(new Blob([script]))), { onmessage })),
      `${attempt('ordinary')}.catch(() => {}).then(() => postMessage(1));`,
    );
    expect(probes).toEqual(['/probe/ordinary']);
  });

  test.each([
    ['a color that is markup', `{ ...real, background: '"><script>' }`, 'not-a-drawing'],
    [
      'a paint that is markup',
      `{ ...real, nodes: [{ ...real.nodes[0], paint: { kind: 'solid', rgb: '"><script>', alpha: 1 } }] }`,
      'not-a-drawing',
    ],
    ['a path that never ends', '{ ...real, nodes: [{ ...real.nodes[0], path: [0, 0, 0, 9] }] }', 'not-a-drawing'],
    ['a false count', '{ ...real, nodes: Array(70000).fill(real.nodes[0]) }', 'too-many-segments'],
  ])('a drawing with %s is refused', async (_, forged, code) => {
    const start = "import { draw } from 'turtleboard'; const real = draw((t) => t.goto(9, 0).goto(9, 9).home());";
    expect((await run(`${start} export default ${forged};`)).error.code).toBe(code);
  });
});
