// The catalogue holds what all of a game's maps share: the rules, the scripts, and the sprites, bullets, items and
// sounds that maps and scripts can name.

import { isMotion } from '../combat/entity.ts';
import { ENEMY_FACTION, PLAYER_FACTION } from '../combat/factions.ts';
import type { CombatRules } from '../combat/specs.ts';
import { error, warning, type Diagnostic } from '../diagnostics/diagnostic.ts';
import { suggest } from '../diagnostics/suggestions.ts';
import type { ItemSpec } from '../events/story.ts';
import { BUTTONS } from '../game/buttons.ts';
import { foldName } from '../script/source.ts';
import type { ReadFile } from '../tiled/model.ts';
import { resolvePath } from '../tiled/paths.ts';
import { openImage } from '../tiled/read/files.ts';
import { BUILT_IN_SOUNDS, type Sound } from './built-in/sounds.ts';
import { BUILT_IN_SPRITES } from './built-in/sprites.ts';
import { withPlugins, type LoadedPlugin } from './plugins.ts';
import { createScripts, type Scripts } from './scripts/scripts.ts';
import { itemsOf } from './settings/items.ts';
import { ownButtonsOf, type OwnButton } from './settings/own-buttons.ts';
import { SETTINGS_FILE, type LoadedSettings } from './settings/read-settings.ts';
import { bulletsOf, rulesOf } from './settings/rules.ts';
import { loadSounds } from './sounds.ts';
import { loadSprite } from './sprites/load-sprite.ts';
import type { BulletLook, Sprite } from './sprites/sprite.ts';

export interface Catalogue extends LoadedSettings {
  readonly rules: CombatRules;
  /** Like items, sounds and factions, sprites are kept by case-folded name. */
  readonly sprites: Map<string, Sprite>;
  /** In the order of the rules' bullets. */
  readonly bulletLooks: readonly BulletLook[];
  readonly items: ReadonlyMap<string, ItemSpec>;
  readonly sounds: Map<string, Sound>;
  /** Each faction's number. One is added whenever an enemy names a new faction. */
  readonly factions: Map<string, number>;
  readonly ownButtons: readonly OwnButton[];
  readonly plugins: readonly LoadedPlugin[];
  readonly scripts: Scripts;
}

const BUILT_IN_PICTURES = ['arrow', 'bolt'] as const;
/** A bullet that is scaled down to this size or less gets a warning, since it can hardly be seen. */
const MIN_BULLET_PX = 2;
/** How far along a bullet's picture each anchor is, from 0 at the tail to 1 at the tip. */
const ANCHORS = { middle: 0.5, halfway: 0.75, tip: 1 };

/** Makes a catalogue without reading any file, so it has none of the game's own pictures or sounds. */
export function createBaseCatalogue(
  loadedSettings: LoadedSettings,
  diagnostics: Diagnostic[],
  plugins: readonly LoadedPlugin[] = [],
): Catalogue {
  const bulletLooks = bulletsOf(loadedSettings.settings).map(([name, { scale, anchor }]): BulletLook => ({
    picture: BUILT_IN_PICTURES.find((picture) => picture === foldName(name)) ?? 'orb',
    scale,
    anchor: ANCHORS[anchor],
  }));
  const { settings } = loadedSettings;
  const rules = rulesOf(loadedSettings, diagnostics);
  const sprites = [...BUILT_IN_SPRITES.keys(), ...Object.keys(settings.sprites)];
  const items = itemsOf(loadedSettings, sprites, diagnostics);
  const ownButtons = ownButtonsOf(loadedSettings, diagnostics);
  const loadedSprites = new Map(BUILT_IN_SPRITES);
  // A sprite whose file has not been read still has the clips that game.json lists for it.
  const listedClips = (): string[] =>
    Object.entries(settings.sprites)
      .filter(([name]) => loadedSprites.get(foldName(name)) === BUILT_IN_SPRITES.get(foldName(name)))
      .flatMap(([, { clips }]) => Object.keys(clips).map(foldName))
      .filter((clip) => !isMotion(clip));
  const names = {
    clips: () => [
      ...new Set([
        ...[...loadedSprites.values()].flatMap(({ namedClips }) => [...namedClips.keys()]),
        ...listedClips(),
      ]),
    ],
    buttons: [...BUTTONS, ...ownButtons.map(({ name }) => name)],
    items: [...items.values()].map(({ name }) => name),
    sprites,
    bullets: rules.bullets.map(({ name }) => name),
    sounds: [...BUILT_IN_SOUNDS.keys(), ...Object.keys(settings.sounds)],
  };
  return {
    ...loadedSettings,
    rules,
    sprites: loadedSprites,
    bulletLooks,
    items,
    sounds: new Map(BUILT_IN_SOUNDS),
    factions: new Map([
      ['player', PLAYER_FACTION],
      ['enemy', ENEMY_FACTION],
    ]),
    ownButtons,
    plugins,
    scripts: createScripts(names, (vocabulary) => withPlugins(vocabulary, plugins, diagnostics)),
  };
}

export async function loadCatalogue(
  read: ReadFile,
  loadedSettings: LoadedSettings,
  plugins: readonly LoadedPlugin[],
  diagnostics: Diagnostic[],
): Promise<Catalogue> {
  const { settings, placeOf } = loadedSettings;
  const base = createBaseCatalogue(loadedSettings, diagnostics, plugins);

  const { sprites } = base;
  for (const [name, entry] of Object.entries(settings.sprites)) {
    const sprite = await loadSprite(read, {
      name,
      settings: entry,
      placeOf: (...key) => placeOf('sprites', name, ...key),
      diagnostics,
    });
    // A placeholder keeps each object that names a broken sprite from being reported as well.
    sprites.set(foldName(name), sprite ?? BUILT_IN_SPRITES.get('slime')!);
  }
  const heroSpriteName = settings.player.sprite;
  if (!sprites.has(foldName(heroSpriteName))) {
    const advice = suggest(heroSpriteName, [...sprites.keys()]);
    diagnostics.push(
      error(placeOf('player', 'sprite'), `There is no sprite "${heroSpriteName}" for the hero. ${advice}`),
    );
  }

  const bulletLooks = [...base.bulletLooks];
  for (const [index, [name, { image, scale }]] of bulletsOf(settings).entries()) {
    if (image === undefined) continue;
    const [path, at] = [resolvePath(SETTINGS_FILE, image), placeOf('bullets', name, 'image')];
    const picture = await openImage(read, path, at, `the image of bullet "${name}"`, diagnostics);
    if (!picture) continue;
    bulletLooks[index] = { ...bulletLooks[index]!, picture };
    if (scale < 1 && Math.max(picture.width, picture.height) * scale <= MIN_BULLET_PX) {
      const message = `Bullet "${name}": ${picture.path} is ${picture.width}×${picture.height} px and is drawn at a scale of ${scale}, so it is only a speck. Draw it ten times as large, or give "scale": 1.`;
      diagnostics.push(warning(at, message));
    }
  }
  await loadSounds(read, base, diagnostics);
  return { ...base, bulletLooks };
}

/** Returns the warnings about the clips that are not among those that scripts name. */
export function findUnusedClips({ sprites }: Catalogue, shown: ReadonlySet<string>): Diagnostic[] {
  return [...sprites.values()].flatMap(({ namedClips }) =>
    [...namedClips].flatMap(([name, { unusedWarnings = [] }]) => (shown.has(name) ? [] : unusedWarnings)),
  );
}
