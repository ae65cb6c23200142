// Builds the elements that show a text with the effects of its codes.

import { textRuns, type TextRun } from '../../script/text-runs.ts';
import type { Translate } from '../../script/text.ts';
import type { Text } from '../../script/values.ts';
import { element, elementWithClass, type Contents } from '../page/elements.ts';

/** The part of `Words` that is needed here. That type cannot be imported, because words.ts imports this file. */
interface TextSource {
  readonly translate: Translate;
  readonly icon: (sprite: string) => Contents;
}

/** Beyond this many characters in one run, the rest is treated as one, which keeps the page small. */
const MAX_CHARACTERS = 500;

/** Splits a text into what a reader takes for characters. */
export function charactersOf(text: string): string[] {
  const characters = Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
  if (characters.length > MAX_CHARACTERS) characters.push(characters.splice(MAX_CHARACTERS).join(''));
  return characters;
}

/** Returns the elements for a run's characters or icon, without its colour and size. */
export function buildRunContents(words: TextSource, { text, icon, shakes }: TextRun): Contents {
  if (icon !== undefined)
    return words.icon(icon).map((image) => elementWithClass('inline-icon', 'span', image));
  return shakes ? charactersOf(text).map((character) => element('span', character)) : [text];
}

function styleRun({ colour, sizePercent, shakes }: TextRun, contents: Contents): Contents {
  if (colour === undefined && sizePercent === 100 && !shakes) return contents;
  const span = elementWithClass(shakes ? 'shaking' : '', 'span', ...contents);
  if (colour !== undefined) span.style.color = colour;
  if (sizePercent !== 100) span.style.fontSize = `max(16px, ${sizePercent}%)`;
  return [span];
}

/** `buildContents` is called for each run in order, and `buildReading` after the last run under each ruby. */
export function buildRuns(
  runs: readonly TextRun[],
  buildContents: (run: TextRun) => Contents,
  buildReading: (reading: string) => string | Node = (reading) => reading,
): Contents {
  let base: (string | Node)[] = [];
  return runs.flatMap((run, n) => {
    const contents = styleRun(run, buildContents(run));
    if (run.ruby === undefined) return contents;
    base.push(...contents);
    if (runs[n + 1]?.ruby === run.ruby) return [];
    const reading = element('rt', buildReading(run.ruby.value));
    if (run.colour !== undefined) reading.style.color = run.colour;
    const ruby = element('ruby', ...base, reading);
    base = [];
    return [ruby];
  });
}

/** A text with codes becomes one element, so that it stays in one piece inside a flex row. */
export function richText(words: TextSource, text: Text | null): Contents {
  const contents = buildRuns(textRuns(text, words.translate), (run) => buildRunContents(words, run));
  return contents.every((part) => typeof part === 'string')
    ? [contents.join('')]
    : [element('span', ...contents)];
}
