import { render } from 'preact';
import { Shell } from './shell.tsx';
import { guardSecondTaps } from './ui/second-tap.ts';

guardSecondTaps();
render(<Shell />, document.getElementById('site') as HTMLElement);
