import { loadPyodide } from 'pyodide';
import { MOST_SEGMENTS } from '../../src/drawing/scene.ts';
import { PYODIDE_OPTIONS, preparePython, runPython } from '../../src/python/run.ts';

/** Starting Python takes seconds, so these tests share one, and put back what a run changes. */
const FORGET = `
import builtins, io, random, shutil, sys, time
if not hasattr(sys, 'at_first'):
    sys.at_first = set(sys.modules), [(each, dict(vars(each))) for each in (builtins, io, time, random)]
for name in set(sys.modules) - sys.at_first[0]:
    del sys.modules[name]
for module, names in sys.at_first[1]:
    vars(module).update(names)
sys.path_importer_cache.clear()
sys.meta_path[:] = [each for each in sys.meta_path if not each.__module__.startswith('turtle')]
if 'linecache' in sys.modules:
    sys.modules['linecache'].clearcache()
`;

let started = null;

/** Runs a program with seed 7. `files` lie beside it. */
export async function python(source, { files = {}, input = [], ...job } = {}) {
  started ??= loadPyodide(PYODIDE_OPTIONS);
  const pyodide = await started;
  pyodide.runPython(FORGET);
  preparePython(pyodide);
  pyodide.FS.mkdirTree('/program');
  files = { ...files, 'main.py': source };
  for (const [name, text] of Object.entries(files)) pyodide.FS.writeFile(`/program/${name}`, text);
  const [printed, results] = [[], []];
  runPython(
    pyodide,
    { name: 'main.py', source, seed: '7', seconds: 100, mostSegments: MOST_SEGMENTS, ...job },
    {
      print: (text, stream, line) => printed.push({ text, stream, line }),
      readLine: () => input.shift(),
      finish: (result) => results.push(result),
    },
  );
  for (const name of Object.keys(files)) pyodide.FS.unlink(`/program/${name}`);
  if (results.length !== 1) throw new Error(`The run finished ${results.length} times.`);
  const warnings = results[0].drawing?.warnings?.map(({ message }) => message) ?? [];
  return { ...results[0], printed, warnings, output: printed.map(({ text }) => text).join('') };
}

/** The same, after `from turtle import *` on line 1. */
export const turtle = (source, options) => python(`from turtle import *\n${source}`, options);
