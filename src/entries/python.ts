export { drawPython, type PythonOptions } from '../python/node/draw-python.ts';
