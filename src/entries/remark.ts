export type { PluginOptions } from '../embed/markdown/fence.ts';
export { remarkTurtleboard as default } from '../embed/markdown/remark.ts';
