import { serveScripts } from '../../run/browser/script-worker.ts';
import * as library from '../index.ts';

void serveScripts(library);
