import type { Bridge } from '../../run/node/child/bridge.ts';
import { runConfinedScript } from '../../run/node/child/confined-script.ts';
import * as library from '../index.ts';

export const start = (bridge: Bridge) => runConfinedScript(bridge, library);
