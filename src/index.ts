// `halfstep`: what a plugin imports. Whatever is exported here stays public.

export { definePlugin } from './plugins/define-plugin.ts';
export type { CommandContext, Plugin, PluginActor, QueryContext } from './plugins/plugin.ts';
export type { PageFrame, PagePart } from './plugins/page-part.ts';
