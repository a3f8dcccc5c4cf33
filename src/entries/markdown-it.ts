export type { PluginOptions } from '../embed/fence.ts';
export { markdownItTurtleboard as default } from '../embed/markdown-it.ts';
