// Describes a save to the player in one line.

import type { Content } from '../../content/content.ts';
import { createNameFinder } from '../../content/settings/renamed.ts';
import { baseLanguage } from '../../i18n/languages.ts';
import { playTicksOf } from '../../saves/progress.ts';
import type { Save } from '../../saves/save-file.ts';
import { placeName } from '../hud/place-and-goal.ts';
import type { Words } from '../words.ts';
import { formatTime } from './screen.ts';

/** Formats a date in the player's regional style, if one of the browser's locales has the game's language. */
function formatDate(savedAt: string | undefined, language: string): string[] {
  const date = new Date(savedAt ?? Number.NaN);
  if (Number.isNaN(date.getTime())) return [];
  const locale =
    navigator.languages.find((code) => baseLanguage(code) === baseLanguage(language)) ?? language;
  try {
    return [date.toLocaleString(locale, { dateStyle: 'medium', timeStyle: 'short' })];
  } catch {
    // A game may use any language code, including one that the browser rejects.
    return [date.toLocaleString()];
  }
}

/** Returns the save's place, its play time and its date, if it has one. */
export function summariseSave(
  content: Content,
  words: Words,
  { progress, savedAt }: Pick<Save, 'progress' | 'savedAt'>,
): string {
  const map = createNameFinder(content, 'map')(progress.place.map) ?? progress.place.map;
  return [
    // A map with no title is shown by its file name, without the folder or the extension.
    placeName(content, words, map) || map.replaceAll(/^.*\/|\.[^.]*$/g, ''),
    formatTime(playTicksOf(progress)),
    ...formatDate(savedAt, words.language()),
  ].join(' · ');
}
