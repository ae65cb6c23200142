// Words the warnings about the parts of a save that the game has no place for.

import type { Content } from '../content/content.ts';
import type { SavedVar, SavedVariable } from '../events/saved-variable.ts';
import { createClaimer, groupBy, read } from '../saves/claim.ts';
import { varsOf } from '../saves/progress.ts';
import { MAX_QUOTED_LENGTH } from '../saves/record-format.ts';
import { findUnclaimed } from '../saves/restore-progress.ts';
import type { Save } from '../saves/save-file.ts';
import type { SavedCompanion } from '../saves/saved-party.ts';
import { showSavedValue } from '../saves/saved-values.ts';
import { foldName } from '../script/source.ts';

const MAX_LISTED = 5;

function shortened(text: string): string {
  return text.length > MAX_QUOTED_LENGTH ? `${text.slice(0, MAX_QUOTED_LENGTH)}…` : text;
}

function listed(texts: readonly string[]): string {
  const shown = texts.slice(0, MAX_LISTED).map((text) => JSON.stringify(shortened(text)));
  return shown.join(', ') + (texts.length > MAX_LISTED ? ` and ${texts.length - MAX_LISTED} more` : '');
}

function renamedAdvice(name: string): string {
  return `If it has another name, add "renamed": { ${JSON.stringify(name)}: "NEW NAME" } to game.json.`;
}

function subjectOf(entry: SavedVariable | SavedVar): string {
  return 'map' in entry
    ? `var "${entry.name}" of object ${entry.id} on ${entry.map}`
    : `global "${entry.name}"`;
}

export function describeUnclaimed(content: Content, { progress }: Save): string[] {
  const { maps, globals, vars, cells, fields, items, party, plugins } = findUnclaimed(content, progress);
  const claimer = createClaimer(content);
  const describeVariable = (entry: SavedVariable | SavedVar): string => {
    const declared = 'map' in entry ? varsOf(content, entry.map, entry.id) : content.data.program.globals;
    const type = declared.find(({ key }) => key === foldName(entry.name))?.type;
    const saved = `The saved ${entry.type} ${listed([showSavedValue(entry)])} is kept in later saves.`;
    if (type === undefined)
      return `The game has no ${subjectOf(entry)}. ${saved} ${'map' in entry ? 'To get it back, give the var that name again.' : renamedAdvice(entry.name)}`;
    const outcome =
      read(claimer, entry, type) === undefined ? 'cannot hold its saved value' : 'gets a rounded value';
    return `The ${subjectOf(entry)} has the type ${type.name}, and ${outcome}. ${saved}`;
  };
  const variables = [...globals, ...vars];
  const listEntries = variables.filter(({ at }) => at);
  const kept = 'They are kept in later saves.';
  return [
    ...maps.map(
      (map) =>
        `The game has no map "${map}". What happened there is kept in later saves. ${renamedAdvice(map)}`,
    ),
    ...variables.filter(({ at }) => !at).map(describeVariable),
    ...groupBy(listEntries, subjectOf).map(
      (entries) =>
        `The ${subjectOf(entries[0]!)} has no place for some saved entries: ${listed(entries.map(showSavedValue))}. ${kept}`,
    ),
    ...fields.map((field) => `The game has no place for saved values of the field "${field}". ${kept}`),
    ...groupBy(cells, ({ table }) => table).map(
      (entries) =>
        `The game has no place for some saved cells of the table "${entries[0]!.table}": ${listed(entries.map(({ row, name }) => `${row}.${name}`))}. ${kept}`,
    ),
    ...(party as SavedCompanion[]).map(
      ({ origin }) =>
        `The game has no ${'map' in origin ? `object ${origin.id} on ${origin.map}` : `class "${origin.className}"`}, which was a companion. It is kept in later saves.`,
    ),
    ...groupBy(plugins, ({ plugin }) => plugin).map(
      (entries) =>
        `The game has no place for some saved values of the plugin "${entries[0]!.plugin}": ${listed(entries.map(({ key }) => key))}. ${kept}`,
    ),
    ...items.map(
      ({ name, count }) =>
        `The game has no item "${name}". Its count of ${count} is kept in later saves. ${renamedAdvice(name)}`,
    ),
  ];
}
