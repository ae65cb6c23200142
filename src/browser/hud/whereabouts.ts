import type { Content } from '../../content/content.ts';
import type { GameState } from '../../game/game.ts';
import { showValue } from '../../script/text.ts';
import type { Words } from '../words.ts';

/** These two are in the player's language, and '' if there is none. */
export function placeOf({ maps }: Content, { plain }: Words, map: string): string {
  return plain(maps.get(map)?.title?.words ?? '');
}

export function goalOf(
  { presentation: { goal } }: Content,
  { translate }: Words,
  { story }: GameState,
): string {
  return goal === undefined ? '' : showValue(story.progress.globals[goal] ?? null, translate).trim();
}
