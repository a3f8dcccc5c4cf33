export { drawPython, type PythonOptions } from '../run/node/draw-python.ts';
