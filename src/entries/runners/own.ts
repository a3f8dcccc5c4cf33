import { serveOwnCode } from '../../run/node/child/own-code.ts';
import * as library from '../index.ts';

void serveOwnCode(library, (path) => import.meta.resolve(path));
