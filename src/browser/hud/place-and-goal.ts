// The place name and the goal, for the HUD and the menus.

import type { Content } from '../../content/content.ts';
import type { GameState } from '../../game/game.ts';
import { formatValue } from '../../script/text.ts';
import type { Words } from '../words.ts';

/** Returns a map's title in the player's language, or '' if it has none. */
export function placeName({ mapStore }: Content, { translateLiteral }: Words, map: string): string {
  return translateLiteral(mapStore.entries.get(map)?.title?.text ?? '');
}

/** Returns the current goal in the player's language, or '' if there is none. */
export function goalText(
  { presentation: { goal } }: Content,
  { translate }: Words,
  { story }: GameState,
): string {
  return goal === undefined ? '' : formatValue(story.progress.globals[goal] ?? null, translate).trim();
}
