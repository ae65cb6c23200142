// What game.json gives every map: the rules, the scripts, and the sprites, bullets, items and sounds that they can name.

import { ENEMY_FACTION, PLAYER_FACTION } from '../combat/factions.ts';
import { MOTIONS } from '../combat/fighter.ts';
import type { CombatRules } from '../combat/specs.ts';
import type { ItemSpec } from '../events/story.ts';
import { FACINGS } from '../geometry/directions.ts';
import type { Diagnostic } from '../tiled/diagnostic.ts';
import { openImage } from '../tiled/files.ts';
import type { ReadFile, TiledImage } from '../tiled/model.ts';
import { resolvePath } from '../tiled/paths.ts';
import type { BulletLook, Sprite } from './art.ts';
import { BUILT_IN_SOUNDS, type Sound } from './built-in-sounds.ts';
import { BUILT_IN_SPRITES } from './built-in-sprites.ts';
import { itemsOf } from './items.ts';
import { error, fold, suggest, warning } from './problems.ts';
import { SETTINGS_FILE, type PlacedSettings } from './read-settings.ts';
import { bulletsOf, rulesOf } from './rules.ts';
import { createScripts, type Scripts } from './scripts.ts';
import type { SpriteSettings } from './settings.ts';
import { loadSounds } from './sounds.ts';

export interface Catalogue extends PlacedSettings {
  readonly rules: CombatRules;
  /** By folded name. */
  readonly sprites: ReadonlyMap<string, Sprite>;
  /** In the order of the rules' bullets. */
  readonly bulletLooks: readonly BulletLook[];
  /** These three are by folded name. More factions are added as they are met. */
  readonly items: ReadonlyMap<string, ItemSpec>;
  readonly sounds: Map<string, Sound>;
  readonly factions: Map<string, number>;
  readonly scripts: Scripts;
}

const BUILT_IN_PICTURES = ['arrow', 'bolt'] as const;
const ANCHORS = { middle: 0.5, halfway: 0.75, tip: 1 };

function spriteOf(
  image: TiledImage,
  entry: SpriteSettings,
  refuse: (cause: string, ...key: string[]) => void,
): Sprite {
  const [frameWidth, frameHeight] = entry.frame ?? [image.width, image.height];
  const columns = Math.floor(image.width / frameWidth);
  const rowCount = Math.floor(image.height / frameHeight);
  const rows = entry.rows ?? (rowCount >= FACINGS.length ? FACINGS : []);
  const size = `${image.path} is ${image.width}×${image.height} px`;
  if (columns === 0 || rowCount === 0) refuse(`${size}, which is smaller than one frame.`, 'frame');
  else if (rows.length > rowCount) refuse(`${size}, which is ${rowCount} rows, not ${rows.length}.`, 'rows');
  for (const motion of MOTIONS) {
    const beyond = entry.clips[motion]?.frames.find((frame) => frame >= columns);
    if (beyond === undefined || columns === 0) continue;
    refuse(
      `the ${motion} clip has frame ${beyond}, but ${size}: use frames 0 to ${columns - 1}.`,
      'clips',
      motion,
    );
  }
  const { clips } = entry;
  const run = clips.run ?? clips.idle ?? { frames: Array.from({ length: columns }, (_, n) => n), ticks: 8 };
  const [x, y] = entry.feet ?? [frameWidth >> 1, frameHeight];
  return {
    picture: image,
    frameWidth,
    frameHeight,
    feet: { x, y },
    rows,
    clips: {
      idle: clips.idle ?? { frames: run.frames.slice(0, 1), ticks: run.ticks },
      run,
      attack: clips.attack ?? run,
      hurt: clips.hurt ?? run,
      defeated: clips.defeated ?? run,
    },
  };
}

/** The catalogue without any of the game's own pictures. */
export function plainCatalogue(placed: PlacedSettings, diagnostics: Diagnostic[]): Catalogue {
  const bulletLooks = bulletsOf(placed.settings).map(([name, { scale, anchor }]): BulletLook => ({
    picture: BUILT_IN_PICTURES.find((picture) => picture === fold(name)) ?? 'orb',
    scale,
    anchor: ANCHORS[anchor],
  }));
  const { settings } = placed;
  const rules = rulesOf(placed, diagnostics);
  const sprites = [...BUILT_IN_SPRITES.keys(), ...Object.keys(settings.sprites)];
  const items = itemsOf(placed, sprites, diagnostics);
  const names = {
    items: [...items.values()].map(({ name }) => name),
    sprites,
    bullets: rules.bullets.map(({ name }) => name),
    sounds: [...BUILT_IN_SOUNDS.keys(), ...Object.keys(settings.sounds)],
  };
  return {
    ...placed,
    rules,
    sprites: BUILT_IN_SPRITES,
    bulletLooks,
    items,
    sounds: new Map(BUILT_IN_SOUNDS),
    factions: new Map([
      ['player', PLAYER_FACTION],
      ['enemy', ENEMY_FACTION],
    ]),
    scripts: createScripts(names),
  };
}

export async function loadCatalogue(
  read: ReadFile,
  placed: PlacedSettings,
  diagnostics: Diagnostic[],
): Promise<Catalogue> {
  const { settings, placeOf } = placed;
  const plain = plainCatalogue(placed, diagnostics);
  const open = (image: string, what: string, ...key: string[]): Promise<TiledImage | undefined> =>
    openImage(read, resolvePath(SETTINGS_FILE, image), placeOf(...key, 'image'), what, diagnostics);

  const sprites = new Map(plain.sprites);
  for (const [name, entry] of Object.entries(settings.sprites)) {
    const image = await open(entry.image, `the image of sprite "${name}"`, 'sprites', name);
    const refuse = (cause: string, ...key: string[]): void => {
      diagnostics.push(error(placeOf('sprites', name, ...key), `Sprite "${name}": ${cause}`));
    };
    if (image && entry.frame && (image.width % entry.frame[0] !== 0 || image.height % entry.frame[1] !== 0)) {
      const message = `Sprite "${name}": frames of ${entry.frame.join('×')} px do not fill ${image.path}, which is ${image.width}×${image.height}. Give a frame's width first, then its height.`;
      diagnostics.push(warning(placeOf('sprites', name, 'frame'), message));
    }
    // A stand-in keeps each object that names a broken sprite from being reported as well.
    sprites.set(fold(name), image ? spriteOf(image, entry, refuse) : plain.sprites.get('slime')!);
  }
  const heroName = settings.player.sprite;
  if (!sprites.has(fold(heroName))) {
    const advice = suggest(heroName, [...sprites.keys()]);
    diagnostics.push(
      error(placeOf('player', 'sprite'), `There is no sprite "${heroName}" for the hero. ${advice}`),
    );
  }

  const bulletLooks = [...plain.bulletLooks];
  for (const [index, [name, { image }]] of bulletsOf(settings).entries()) {
    const picture =
      image === undefined ? undefined : await open(image, `the image of bullet "${name}"`, 'bullets', name);
    if (picture) bulletLooks[index] = { ...bulletLooks[index]!, picture };
  }
  await loadSounds(read, plain, diagnostics);
  return { ...plain, sprites, bulletLooks };
}
