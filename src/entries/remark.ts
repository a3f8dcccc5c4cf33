export type { PluginOptions } from '../embed/fence.ts';
export { remarkTurtleboard as default } from '../embed/remark.ts';
