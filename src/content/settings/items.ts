// Makes the spec of each item, from the built-in items and game.json's `items`.

import { error, type Diagnostic } from '../../diagnostics/diagnostic.ts';
import { suggest } from '../../diagnostics/suggestions.ts';
import type { ItemSpec } from '../../events/story.ts';
import { foldName } from '../../script/source.ts';
import { literalText } from '../../script/text.ts';
import type { LoadedSettings } from './read-settings.ts';
import type { Settings } from './schema.ts';

const DEFAULT_MAX_COUNT = 99;

/** The library's scripts use these. A game's entry of the same name changes only the keys that it has. */
export const BUILT_IN_ITEMS: ReadonlyMap<string, Settings['items'][string]> = new Map([
  ['coin', { label: 'Coin', text: 'Shops take these.', most: 9999 }],
  ['key', { label: 'Key', text: 'Opens one locked door.' }],
  ['potion', { label: 'Potion', text: 'Restores two hearts.' }],
]);

export function itemsOf(
  { settings, placeOf }: LoadedSettings,
  sprites: readonly string[],
  diagnostics: Diagnostic[],
): Map<string, ItemSpec> {
  const knownSprites = new Set(sprites.map(foldName));
  return new Map(
    [...BUILT_IN_ITEMS, ...Object.entries(settings.items)].map(([name, entry]) => {
      const {
        label = name,
        text = '',
        sprite,
        most: maxCount = DEFAULT_MAX_COUNT,
      } = { ...BUILT_IN_ITEMS.get(foldName(name)), ...entry };
      const icon = foldName(sprite ?? name);
      if (sprite !== undefined && !knownSprites.has(icon))
        diagnostics.push(
          error(
            placeOf('items', name, 'sprite'),
            `Item "${name}": there is no sprite "${sprite}". ${suggest(sprite, sprites)}`,
          ),
        );
      return [
        foldName(name),
        {
          name,
          label: literalText(label),
          text: literalText(text),
          sprite: knownSprites.has(icon) ? icon : '',
          maxCount,
        },
      ];
    }),
  );
}
