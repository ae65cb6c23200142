// A game in a temporary folder, with one plugin and one script.

import { trustedFiles } from '../../src/cli/plugins/trusted-files.ts';
import { loadGame } from '../../src/content/load-game.ts';
import { formatDiagnostic } from '../../src/diagnostics/diagnostic.ts';
import { tempFolder } from './command.ts';
import { point, TILES } from './maps.ts';
import { createSession, yardMap } from './scripts.ts';

/** The source of a plugin named dice, whose `lines` start on line 4. */
export function pluginWith(...lines) {
  return [
    "import { definePlugin } from 'halfstep';",
    'export default definePlugin({',
    "name: 'dice',",
    ...lines,
    '});',
  ].join('\n');
}

/** A slime with 9 HP, whose ID is 2, is in front of the hero. */
export function pluginFiles(plugin, script = '', files = {}, settings = {}) {
  return {
    'game.json': JSON.stringify(
      { id: 'dice', start: 'map.tmx', plugins: ['plugins/dice.ts'], ...settings },
      null,
      1,
    ),
    'map.tmx': yardMap([point(2, 'enemy', 56, 56, { hp: 9, damage: 0 }, 'slime')]),
    'tiles.png': TILES,
    'game.event': script,
    ...(plugin !== undefined && { 'plugins/dice.ts': plugin }),
    ...files,
  };
}

export async function loadPluginGame(files, options = {}) {
  const { content, diagnostics } = await loadGame(trustedFiles(tempFolder(files), options), {
    otherMaps: [],
  });
  return { content, messages: diagnostics.map(formatDiagnostic) };
}

export async function messagesOf(...args) {
  return (await loadPluginGame(pluginFiles(...args))).messages;
}

/** Throws on any diagnostic. */
export async function playPluginGame(files, options = {}) {
  const { content, messages } = await loadPluginGame(files, options);
  if (messages.length > 0) throw new Error(messages.join('\n'));
  const session = createSession(content);
  const errors = () =>
    session.entries('error').map(({ file, line, message }) => `${file}:${line}: ${message}`);
  return Object.assign(session, { content, errors });
}
