export { markdownItTurtleboard as default } from '../embed/markdown/markdown-it.ts';
export type { PluginOptions } from '../embed/markdown/plugin.ts';
