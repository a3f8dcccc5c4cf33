// For a plain <script> tag, which finds all of this on the global `Turtleboard`.
import './element.ts';

export * from './canvas.ts';
export * from './index.ts';
