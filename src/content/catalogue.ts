// What game.json gives every map: the rules, and the sprites and bullets that objects can name.

import { MOTIONS } from '../combat/fighter.ts';
import type { CombatRules } from '../combat/specs.ts';
import { FACINGS } from '../geometry/directions.ts';
import type { Diagnostic } from '../tiled/diagnostic.ts';
import { openImage } from '../tiled/files.ts';
import type { ReadFile, TiledImage } from '../tiled/model.ts';
import { resolvePath } from '../tiled/paths.ts';
import { MILLI } from '../world/units.ts';
import type { BulletLook, Sprite } from './art.ts';
import { BUILT_IN_SPRITES } from './built-in-sprites.ts';
import { error, fold, suggest } from './problems.ts';
import { SETTINGS_FILE, type PlacedSettings } from './read-settings.ts';
import { bulletSchema, type BulletSettings, type Settings, type SpriteSettings } from './settings.ts';

export interface Catalogue {
  readonly settings: Settings;
  readonly rules: CombatRules;
  /** By folded name. */
  readonly sprites: ReadonlyMap<string, Sprite>;
  /** In the order of the rules' bullets. */
  readonly bulletLooks: readonly BulletLook[];
}

export function toMilli(pixels: number): number {
  return Math.round(pixels * MILLI);
}

/** A game's own bullet takes the place of a built-in one with its name. */
function bulletsOf(settings: Settings): [string, BulletSettings][] {
  const all = Object.entries({
    arrow: bulletSchema.parse({}),
    orb: bulletSchema.parse({}),
    ...settings.bullets,
  });
  return [...new Map(all.map((entry) => [fold(entry[0]), entry])).values()];
}

function rulesOf(settings: Settings): CombatRules {
  const { melee, player, enemy, hits } = settings;
  return {
    melee: {
      mode: melee.mode,
      damage: melee.damage,
      targets: melee.targets,
      startTicks: melee.start,
      activeTicks: melee.active,
      recoveryTicks: melee.recovery,
      bufferTicks: melee.buffer,
      stopTags: melee.stopTags,
    },
    bullets: bulletsOf(settings).map(([name, { speed, radius, damage, pierce, life }]) => ({
      name,
      speed: toMilli(speed),
      radius,
      damage,
      pierce,
      lifeTicks: life,
    })),
    invincibleTicks: player.invincible,
    stunTicks: enemy.stun,
    knockbackTicks: hits.knockbackTime,
    hitFreezeTicks: hits.freeze,
    killFreezeTicks: hits.killFreeze,
    noticeTicks: enemy.notice,
    giveUpTicks: enemy.giveUp,
  };
}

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
export function plainCatalogue(settings: Settings): Catalogue {
  const bulletLooks = bulletsOf(settings).map(([name, { scale }]): BulletLook => ({
    picture: fold(name) === 'arrow' ? 'arrow' : 'orb',
    scale,
  }));
  return { settings, rules: rulesOf(settings), sprites: BUILT_IN_SPRITES, bulletLooks };
}

export async function loadCatalogue(
  read: ReadFile,
  { settings, placeOf }: PlacedSettings,
  diagnostics: Diagnostic[],
): Promise<Catalogue> {
  const plain = plainCatalogue(settings);
  const open = (image: string, what: string, ...key: string[]): Promise<TiledImage | undefined> =>
    openImage(read, resolvePath(SETTINGS_FILE, image), placeOf(...key, 'image'), what, diagnostics);

  const sprites = new Map(plain.sprites);
  for (const [name, entry] of Object.entries(settings.sprites)) {
    const image = await open(entry.image, `the image of sprite "${name}"`, 'sprites', name);
    const refuse = (cause: string, ...key: string[]): void => {
      diagnostics.push(error(placeOf('sprites', name, ...key), `Sprite "${name}": ${cause}`));
    };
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
  for (const [index, [name, { image, scale }]] of bulletsOf(settings).entries()) {
    const picture =
      image === undefined ? undefined : await open(image, `the image of bullet "${name}"`, 'bullets', name);
    if (picture) bulletLooks[index] = { picture, scale };
  }
  return { ...plain, sprites, bulletLooks };
}
