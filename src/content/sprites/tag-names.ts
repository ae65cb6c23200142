// Guesses from the name of an animation's tag which clip it is, as in "hero_walk_down", "Atk 1 L" or "歩き下".

import { MOTIONS, type Motion } from '../../combat/entity.ts';
import { FACINGS, type Facing } from '../../geometry/directions.ts';
import { foldName } from '../../script/source.ts';

export interface ClipName {
  readonly motion: Motion;
  /** Undefined for a clip that serves every facing. */
  readonly facing: Facing | undefined;
}

export interface TagGuess extends ClipName {
  /** 0 for "walk_down". Each rare synonym, and each word that means nothing here, adds to it. */
  readonly doubt: number;
  /** The name has only a facing, which is taken to mean walking. */
  readonly isBare: boolean;
  /** The name goes on after its motion, as "walk_carry" does, so it may be a special case of the clip. */
  readonly isVariant: boolean;
}

function lookUp<Key>(keys: readonly Key[], wordsOf: (key: Key) => string): ReadonlyMap<string, Key> {
  return new Map(
    keys.flatMap((key) =>
      wordsOf(key)
        .split(' ')
        .map((word) => [word, key] as const),
    ),
  );
}

const USUAL_WORDS: Readonly<Record<Motion, string>> = {
  idle: 'idle stand',
  run: 'walk run move',
  attack: 'attack swing shoot',
  hurt: 'hurt hit damage',
  defeated: 'defeated death die dead',
};
const SYNONYMS: Readonly<Record<Motion, string>> = {
  idle: 'idling standing wait waiting breathe breathing 待機 立ち',
  run: 'walking running moving movement fly flying 歩き 歩く 歩行 走り 走る 移動',
  attack: 'attacking atk swinging shooting slash strike stab thrust punch bite melee 攻撃',
  hurt: 'hurting damaged dmg injured pain flinch hitstun knockback ダメージ 被弾',
  defeated: 'defeat dying died dies killed ko faint destroy destroyed 死亡 やられ',
};
const FACING_WORDS: Readonly<Record<Facing, string>> = {
  down: 'down front south downward downwards 下 前 正面',
  left: 'left west 左',
  right: 'right side east sideways 右 横',
  up: 'up back north upward upwards rear 上 後 後ろ 背面',
};
const USUAL_MOTIONS = lookUp(MOTIONS, (motion) => USUAL_WORDS[motion]);
const MOTION_OF = lookUp(MOTIONS, (motion) => `${USUAL_WORDS[motion]} ${SYNONYMS[motion]}`);
const FACING_OF = lookUp(FACINGS, (facing) => FACING_WORDS[facing]);

/** Letters for down, left, right and up. The first two sets are always understood. */
const LETTER_SETS = ['dlru', 'swen', 'flrb', 'sadw', 'dlsu', 'flsb'];
const DIAGONAL = /^([ns][ew]|[ud][lr]|diag(onal)?)$/;
/** These words say nothing about which clip a tag is. */
const FILLER = /^(\d+|v|anim|animation|cycle|loop|face|facing|向き)$/;
const SYNONYM_DOUBT = 2;
const UNKNOWN_WORD_DOUBT = 4;
const OTHER_DOUBT = 1;

function isKnown(word: string): boolean {
  return MOTION_OF.has(word) || FACING_OF.has(word) || FILLER.test(word);
}

/** Splits words that are run together, as in "walkdown" and "upleft". */
function splitKnown(word: string): string[] | undefined {
  if (isKnown(word)) return [word];
  for (const first of [...MOTION_OF.keys(), ...FACING_OF.keys()]) {
    const rest = word.startsWith(first) ? splitKnown(word.slice(first.length)) : undefined;
    if (rest) return [first, ...rest];
  }
  return undefined;
}

/** No real word is longer than this, so a longer one is not searched. */
const MAX_WORD_LENGTH = 32;

function wordsOf(name: string): string[] {
  const spaced = name.normalize('NFKC').replaceAll(/(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])/g, ' ');
  const words = foldName(spaced).match(/[\p{L}\p{M}]+|\d+/gu) ?? [];
  return words.flatMap((word) => (word.length <= MAX_WORD_LENGTH && splitKnown(word)) || word);
}

/** Returns the facing of each letter, going by the set that explains most of the letters in a sheet's tags. */
function chooseLetters(words: ReadonlySet<string>): ReadonlyMap<string, Facing> {
  // These letters belong to a series such as A to E, or to the sizes S, M and L.
  if (words.has('c') || words.has('m')) return new Map();
  const score = (set: string): number => set.split('').filter((letter) => words.has(letter)).length;
  const best = LETTER_SETS.reduce((a, b) => (score(b) > Math.max(1, score(a)) ? b : a));
  const order = ['down', 'left', 'right', 'up'] as const;
  return new Map(
    [...LETTER_SETS.slice(0, 2), best].flatMap((set) => order.map((facing, n) => [set[n]!, facing] as const)),
  );
}

/** Returns the different things that the words mean. A weak word counts only if it is the last of them, and none is strong. */
function meaningsOf<Meaning>(
  words: readonly string[],
  table: ReadonlyMap<string, Meaning>,
  isWeak: (word: string) => boolean,
): Meaning[] {
  const distinct = (some: readonly string[]): Meaning[] => [
    ...new Set(some.flatMap((word) => table.get(word) ?? [])),
  ];
  const strong = distinct(words.filter((word) => !isWeak(word)));
  return strong.length > 0 ? strong : distinct(words).slice(-1);
}

function guessClip(
  words: readonly string[],
  prefix: ReadonlySet<string>,
  letters: ReadonlyMap<string, Facing>,
): TagGuess | undefined {
  const motions = meaningsOf(words, MOTION_OF, (word) => prefix.has(word));
  const named = meaningsOf(words, FACING_OF, (word) => word === 'side');
  const facings = named.length > 0 ? named : meaningsOf(words, letters, (word) => prefix.has(word));
  // A name such as "run_attack" or "walk_up_left" is some animation that the game does not have.
  if (motions.length > 1 || facings.length > 1 || words.some((word) => DIAGONAL.test(word))) return undefined;
  const [[motion], [facing]] = [motions, facings];
  const isUnknown = (word: string): boolean =>
    !isKnown(word) && !prefix.has(word) && !(named.length === 0 && letters.has(word));
  const unknownCount = words.filter(isUnknown).length;
  // "jump_left" and "pick_up" are not walks.
  if (motion === undefined && (facing === undefined || unknownCount > 0)) return undefined;
  const isSynonym = motion !== undefined && !words.some((word) => USUAL_MOTIONS.get(word) === motion);
  const hasMore = words.length > Number(motion !== undefined) + named.length;
  return {
    motion: motion ?? 'run',
    facing,
    doubt:
      unknownCount * UNKNOWN_WORD_DOUBT + Number(isSynonym) * SYNONYM_DOUBT + Number(hasMore) * OTHER_DOUBT,
    isBare: motion === undefined,
    isVariant: words.slice(words.findIndex((word) => MOTION_OF.has(word))).some(isUnknown),
  };
}

/** Guesses the clip of each of a sheet's tags. The sprite's name, and words that every tag has, are passed over. */
export function guessClips(tagNames: readonly string[], spriteName: string): (TagGuess | undefined)[] {
  const names = tagNames.map(wordsOf);
  const shared =
    names.length > 1 ? names[0]!.filter((word) => names.every((name) => name.includes(word))) : [];
  const prefix = new Set([...shared, ...wordsOf(spriteName)]);
  const letters = chooseLetters(new Set(names.flat().filter((word) => !prefix.has(word))));
  return names.map((words) => guessClip(words, prefix, letters));
}

/** Reads a clip's name in game.json, such as "hurt" or "walk_down". It must have no other words. */
export function parseClipName(name: string): ClipName | undefined {
  const guess = guessClip(wordsOf(name), new Set(), new Map());
  return guess?.doubt === 0 ? guess : undefined;
}

/** A tag's doubt is at least this if its motion is a rare synonym, or if it has a word of unknown meaning. */
export const LOOSE_DOUBT = SYNONYM_DOUBT;

/** Splits a name such as "Roll_Down" or "spinAttackL" into the name that scripts use for its clip, and a facing. */
export function splitOwnClipName(name: string): {
  readonly key: string;
  readonly facing: Facing | undefined;
} {
  const words = wordsOf(name);
  const last = words.at(-1) ?? '';
  const facing = words.length > 1 ? (FACING_OF.get(last) ?? chooseLetters(new Set()).get(last)) : undefined;
  return { key: (facing ? words.slice(0, -1) : words).join('_').replaceAll(/_(?=\d)/g, ''), facing };
}
