export type { PluginOptions } from '../embed/markdown/plugin.ts';
export { remarkTurtleboard as default } from '../embed/markdown/remark.ts';
