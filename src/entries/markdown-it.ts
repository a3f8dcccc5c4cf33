export type { PluginOptions } from '../embed/markdown/fence.ts';
export { markdownItTurtleboard as default } from '../embed/markdown/markdown-it.ts';
