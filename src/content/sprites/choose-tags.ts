// Chooses the tag that each of a sprite's clips shows, from "tagClips" in game.json and from the tags' names.

import { MOTIONS, type Motion } from '../../combat/entity.ts';
import { error, warning, type Diagnostic } from '../../diagnostics/diagnostic.ts';
import { nearestName, suggest } from '../../diagnostics/suggestions.ts';
import { OPPOSITE_FACING, type Facing } from '../../geometry/directions.ts';
import { foldName } from '../../script/source.ts';
import type { AsepriteTag } from './aseprite-file.ts';
import { reportProblem, type SpriteEntry } from './sprite-entry.ts';
import {
  guessClips,
  LOOSE_DOUBT,
  parseClipName,
  splitOwnClipName,
  type ClipName,
  type TagGuess,
} from './tag-names.ts';

export interface TagChoice extends ClipName {
  readonly tag: AsepriteTag;
}

/** In "tagClips", this clip means that a tag is not wanted, and this tag stands for all that are left over. */
const [NO_CLIP, OTHER_TAGS] = ['none', '*'];
const CLIP_NAMES = 'idle, walk, attack, hurt or defeated, with or without a facing, as in "walk_down"';

export function isInside(inner: AsepriteTag, outer: AsepriteTag): boolean {
  return outer.from <= inner.from && inner.to <= outer.to && inner.to - inner.from < outer.to - outer.from;
}

/** Returns the clips that game.json gives to each tag that it names. */
function readTagClips(entry: SpriteEntry, tags: readonly AsepriteTag[]): Map<AsepriteTag, ClipName[]> {
  const mapped = new Map<AsepriteTag, ClipName[]>();
  for (const [tagName, value] of Object.entries(entry.settings.tagClips ?? {})) {
    const report = (create: typeof error, message: string): void =>
      reportProblem(create, entry, message, 'tagClips', tagName);
    const clips = [value].flat().flatMap((written) => {
      const clip = parseClipName(written);
      const motion = clip === undefined && nearestName(splitOwnClipName(written).key, ['walk', ...MOTIONS]);
      if (clip === undefined && (motion || splitOwnClipName(written).key === ''))
        report(error, `"${written}" is not a clip. After a tag's name, write "none", or ${CLIP_NAMES}.`);
      return clip ?? [];
    });
    const tag =
      tags.find((candidate) => candidate.name === tagName) ??
      tags.find((candidate) => foldName(candidate.name) === foldName(tagName));
    if (tag) mapped.set(tag, clips);
    else if (tagName !== OTHER_TAGS)
      report(
        warning,
        `the sheet has no tag "${tagName}". ${suggest(
          tagName,
          tags.map((known) => known.name),
        )}`.trim(),
      );
    else if ([value].flat().some((written) => foldName(written) !== NO_CLIP))
      report(error, '"*" stands for the tags that are left over, and can only be "none".');
  }
  return mapped;
}

/**
 * Returns one tag for each motion that the sheet has, and a warning for each other tag. A tag that game.json names
 * comes first, then the plainest name, and then the earliest tag.
 */
export function chooseTags(
  entry: SpriteEntry,
  tags: readonly AsepriteTag[],
): [TagChoice[], Map<AsepriteTag, Diagnostic>] {
  const mapped = readTagClips(entry, tags);
  const chosen: (TagChoice & { readonly doubt: number })[] = [];
  const holderOf = (motion: Motion, facing: Facing | undefined): (typeof chosen)[number] | undefined =>
    chosen.find((choice) => choice.motion === motion && choice.facing === facing);
  /** The tag that is shown in place of each tag that lost its clip. */
  const rivals = new Map<AsepriteTag, AsepriteTag>();
  const offer = (tag: AsepriteTag, clip: ClipName, doubt: number, rival: TagChoice | undefined): void => {
    if (rival) rivals.set(tag, rival.tag);
    else chosen.push({ tag, motion: clip.motion, facing: clip.facing, doubt });
  };
  for (const [tag, clips] of mapped)
    for (const clip of clips) offer(tag, clip, -1, holderOf(clip.motion, clip.facing));

  /** "walk_carry_left" must not replace a plain "walk", or the mirror image of a plain "walk_right". */
  const rivalOf = ({ motion, facing, doubt, isVariant }: TagGuess): TagChoice | undefined => {
    const isMirrored = isVariant && (facing === 'left' || facing === 'right');
    const plainer = [
      holderOf(motion, undefined),
      isMirrored ? holderOf(motion, OPPOSITE_FACING[facing]) : undefined,
    ];
    return (
      holderOf(motion, facing) ??
      plainer.find((choice) => choice !== undefined && doubt >= LOOSE_DOUBT && choice.doubt < LOOSE_DOUBT)
    );
  };
  const guesses = guessClips(
    tags.map(({ name }) => name),
    entry.name,
  ).flatMap((guess, index) => {
    const tag = tags[index]!;
    // A tag such as "DOWN" around "idle_down" and "walk_down" only keeps the timeline tidy.
    const isGroup = guess?.isBare === true && tags.some((other) => isInside(other, tag));
    return guess === undefined || mapped.has(tag) ? [] : { ...guess, tag, isGroup };
  });
  guesses.sort(
    (a, b) =>
      Number(a.isGroup) - Number(b.isGroup) || a.doubt - b.doubt || Number(a.isBare) - Number(b.isBare),
  );
  for (const guess of guesses) offer(guess.tag, guess, guess.doubt, rivalOf(guess));

  const isShown = (tag: AsepriteTag): boolean =>
    chosen.some((choice) => choice.tag === tag || (tag.repeat !== undefined && isInside(tag, choice.tag)));
  const isUnwanted = (tag: AsepriteTag): boolean =>
    mapped.has(tag) ? mapped.get(tag)!.length === 0 : entry.settings.tagClips?.[OTHER_TAGS] !== undefined;
  const unused = new Map<AsepriteTag, Diagnostic>();
  for (const tag of tags.filter((candidate) => !isShown(candidate) && !isUnwanted(candidate))) {
    const reason = rivals.has(tag) ? `, since "${rivals.get(tag)!.name}" is shown in its place` : '';
    const message = `The tag "${tag.name}" is never shown${reason}. To use it, give sprite "${entry.name}" "tagClips": { ${JSON.stringify(tag.name)}: "walk_down" } in game.json, with the clip that it is, or "none". A script can show it as "${splitOwnClipName(tag.name).key}".`;
    unused.set(tag, warning(tag.at, message));
  }
  return [chosen.toSorted((a, b) => a.doubt - b.doubt || tags.indexOf(a.tag) - tags.indexOf(b.tag)), unused];
}

/** Returns the names by which scripts can show a tag: those that game.json gives it, or else its own. */
export function ownNamesOf({ settings }: SpriteEntry, { name }: AsepriteTag): string[] {
  const given = Object.entries(settings.tagClips ?? {}).find(
    ([tagName]) => foldName(tagName) === foldName(name),
  )?.[1];
  return given === undefined
    ? [name]
    : [given].flat().filter((written) => foldName(written) !== NO_CLIP && !parseClipName(written));
}
