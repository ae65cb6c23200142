// Turns game.json's settings into the rules that the simulation reads, and checks the names by which
// one table refers to another.

import { MAX_PIERCE } from '../../combat/bullets/store.ts';
import {
  BULLET_KEYS,
  DEFAULT_LIFE_TICKS,
  DEFAULT_RANGE_PX,
  MAX_SHOT_SPEED,
} from '../../combat/properties/bullet.ts';
import { specFields } from '../../combat/properties/declaration.ts';
import type { BulletSpec, CombatRules } from '../../combat/specs.ts';
import { EVERY_WEAPON, type UpgradeSpec, type WeaponSpec } from '../../combat/survival/state.ts';
import { error, warning, type Diagnostic } from '../../diagnostics/diagnostic.ts';
import { suggest } from '../../diagnostics/suggestions.ts';
import { createShape } from '../../geometry/shapes.ts';
import { foldName, intern } from '../../script/source.ts';
import { toMilli } from '../../world/units.ts';
import { BUILT_IN_BULLETS, BUILT_IN_UPGRADES, BUILT_IN_WEAPONS } from '../built-in/weapons.ts';
import type { LoadedSettings } from './read-settings.ts';
import { bulletSchema, type BulletSettings, type Settings } from './schema.ts';
import { splitSpec } from './split.ts';

const DEFAULT_COOLDOWN_TICKS = 40;

/** Reports an error at the key of game.json that `path` leads to. */
type ReportError = (message: string, ...path: readonly string[]) => void;

/** Returns the built-in entries and then the game's own, which replace any built-in entry of the same name. */
function withOverrides<Entry>(
  builtIn: readonly [string, Entry][],
  own: Record<string, Entry>,
): [string, Entry][] {
  return [
    ...new Map([...builtIn, ...Object.entries(own)].map((entry) => [foldName(entry[0]), entry])).values(),
  ];
}

/** Returns every bullet of a game, built-in ones included, in the order that the rules index them. */
export function bulletsOf({ bullets }: Settings): [string, BulletSettings][] {
  return withOverrides(
    [...BUILT_IN_BULLETS.keys()].map((name) => [name, bulletSchema.parse({})]),
    bullets,
  );
}

/** Reports the bullets that would split for ever, or into a laser. A bullet may split into its own kind, which it does once. */
function checkSplits(bullets: readonly BulletSpec[], reportError: ReportError): void {
  bullets.forEach(({ name, split }, kind) => {
    if (split === undefined) return;
    const report = (message: string): void =>
      reportError(`"bullets.${name}.split": ${message}`, 'bullets', name, 'split');
    const piece = bullets[split.bullet]!;
    if (piece.type === 'laser')
      report(`"${piece.name}" is a laser, which needs a shooter and cannot be a piece.`);
    const chain = [kind];
    let next: number | undefined = split.bullet;
    for (; next !== undefined && !chain.includes(next); next = bullets[next]!.split?.bullet) chain.push(next);
    if (next !== kind || chain.length === 1) return;
    const names = [...chain, kind].map((link) => bullets[link]!.name).join(' → ');
    report(`it would split for ever: ${names}. End the chain with a bullet that does not split.`);
  });
}

function bulletSpec(
  [name, entry]: [string, BulletSettings],
  names: readonly { readonly name: string }[],
  reportError: ReportError,
): BulletSpec {
  const { speed, shape, radius, hitWidth, hitHeight, range, life, finalSpeed } = entry;
  const type = entry.type ?? BUILT_IN_BULLETS.get(foldName(name)) ?? 'bullet';
  if (type === 'shockwave' && toMilli(speed) === 0) {
    reportError(
      `"bullets.${name}.speed" is ${speed}, but a shockwave must grow: use a number from 0.001 to 1000.`,
      'bullets',
      name,
      'speed',
    );
  }
  const fields = specFields(BULLET_KEYS, entry);
  const { turn, homing, acceleration, gravity, widthPx } = fields;
  const lifeTicks = life ?? DEFAULT_LIFE_TICKS[type === 'laser' ? type : 'bullet'];
  const findPiece = (piece = name): number =>
    indexByName(names, 'bullet', piece, reportError, 'bullets', name, 'split');
  const canSplit = entry.split !== undefined && (type === 'bullet' || type === 'hitscan');
  return {
    name,
    key: intern(foldName(name)),
    type,
    shape:
      type === 'laser'
        ? createShape('circle', widthPx >> 1, 0, 0)
        : createShape(
            shape,
            radius,
            hitWidth ?? Math.max(1, 2 * radius),
            hitHeight ?? Math.max(1, 2 * radius),
          ),
    rangePx: range ?? DEFAULT_RANGE_PX[type],
    lifeTicks,
    finalSpeed: toMilli(finalSpeed ?? (acceleration < 0 ? 0 : MAX_SHOT_SPEED)),
    isSteered: type === 'bullet' && (turn | homing | acceleration | gravity) !== 0,
    split: canSplit ? splitSpec(entry.split!, lifeTicks, findPiece) : undefined,
    ...fields,
  };
}

function indexByName(
  table: readonly { readonly name: string }[],
  kind: string,
  name: string,
  reportError: ReportError,
  ...path: string[]
): number {
  const names = table.map((entry) => entry.name);
  const index = names.map(foldName).indexOf(foldName(name));
  if (index < 0)
    reportError(`"${path.join('.')}": there is no ${kind} "${name}". ${suggest(name, names)}`, ...path);
  return Math.max(0, index);
}

function weaponsOf(
  settings: Settings,
  bullets: readonly BulletSpec[],
  reportError: ReportError,
): WeaponSpec[] {
  return withOverrides([...BUILT_IN_WEAPONS], settings.weapons).map(
    ([name, { bullet, cooldown, count, spread }]) => {
      const builtIn = BUILT_IN_WEAPONS.get(foldName(name));
      return {
        name,
        bullet: indexByName(
          bullets,
          'bullet',
          bullet ?? builtIn?.bullet ?? name,
          reportError,
          'weapons',
          name,
          'bullet',
        ),
        cooldownTicks: cooldown ?? builtIn?.cooldown ?? DEFAULT_COOLDOWN_TICKS,
        count,
        spread,
      };
    },
  );
}

function upgradesOf(
  settings: Settings,
  weapons: readonly WeaponSpec[],
  reportError: ReportError,
): UpgradeSpec[] {
  return Object.entries(settings.upgrades ?? BUILT_IN_UPGRADES).map(
    ([name, { label, give, weapon, speed, most: maxTaken, ...bonuses }]) => {
      if (give !== undefined && weapon !== undefined) {
        reportError(
          `"upgrades.${name}" both gives a weapon and improves one. Make it two upgrades.`,
          'upgrades',
          name,
        );
      }
      const weaponName = give ?? weapon;
      const key = give === undefined ? 'weapon' : 'give';
      return {
        ...bonuses,
        name,
        label: label ?? name,
        speed: toMilli(speed),
        maxTaken,
        grantsWeapon: give !== undefined,
        weapon:
          weaponName === undefined
            ? EVERY_WEAPON
            : indexByName(weapons, 'weapon', weaponName, reportError, 'upgrades', name, key),
      };
    },
  );
}

/**
 * Returns the most targets that any shot can pierce, with every upgrade taken. A shot remembers each target
 * that it has pierced, so this sets how much storage it needs.
 */
function maxPierceOf(
  { bullets, weapons, survival }: Omit<CombatRules, 'maxPierce'>,
  usesBuiltInUpgrades: boolean,
  reportError: ReportError,
): number {
  const upgradedPierces = weapons.map(({ name, bullet }, index) => {
    if (['shockwave', 'laser'].includes(bullets[bullet]!.type)) return 0;
    const piercing = survival.upgrades.filter(
      ({ weapon, pierce }) => pierce > 0 && (weapon === index || weapon === EVERY_WEAPON),
    );
    const total = piercing.reduce(
      (sum, { pierce, maxTaken }) => sum + pierce * maxTaken,
      bullets[bullet]!.pierce,
    );
    if (total > MAX_PIERCE) {
      const path = usesBuiltInUpgrades
        ? ['bullets', bullets[bullet]!.name]
        : ['upgrades', piercing.at(-1)!.name];
      const names = piercing.map((upgrade) => `"${upgrade.name}"`).join(', ');
      reportError(
        `With the upgrades ${names}, the weapon "${name}" would have a pierce of ${total}, but it must be from 0 to ${MAX_PIERCE}.`,
        ...path,
        'pierce',
      );
    }
    return total;
  });
  // A piece also remembers the target that its parent hit.
  const piecePierces = bullets.map(({ split }) => (split ? bullets[split.bullet]!.pierce + 1 : 0));
  return Math.max(...upgradedPierces, ...piecePierces, ...bullets.map(({ pierce }) => pierce));
}

export function rulesOf({ settings, placeOf }: LoadedSettings, diagnostics: Diagnostic[]): CombatRules {
  const { melee, player, enemy, hits, side, survival } = settings;
  const reportError: ReportError = (message, ...path) => diagnostics.push(error(placeOf(...path), message));
  const entries = bulletsOf(settings);
  const bulletNames = entries.map(([name]) => ({ name }));
  const bullets = entries.map((entry) => bulletSpec(entry, bulletNames, reportError));
  checkSplits(bullets, reportError);
  const weapons = weaponsOf(settings, bullets, reportError);
  if (player.weapon !== undefined)
    indexByName(weapons, 'weapon', player.weapon, reportError, 'player', 'weapon');
  const rules = {
    melee: {
      mode: melee.mode,
      hasSword: melee.sword,
      damage: melee.damage,
      targets: melee.targets,
      startTicks: melee.start,
      activeTicks: melee.active,
      recoveryTicks: melee.recovery,
      bufferTicks: melee.buffer,
      stopTags: melee.stopTags,
    },
    side: {
      gravity: toMilli(side.gravity),
      maxFallSpeed: toMilli(side.fall),
      jumpSpeed: toMilli(side.jump),
      shortJumpSpeed: toMilli(side.shortJump),
      graceTicks: side.grace,
      bufferTicks: side.buffer,
      fallDamage: side.fallDamage,
    },
    survival: {
      weapon: indexByName(weapons, 'weapon', survival.weapon, reportError, 'survival', 'weapon'),
      upgrades: upgradesOf(settings, weapons, reportError),
      choices: survival.choices,
      firstLevel: survival.firstLevel,
      levelStep: survival.levelStep,
      magnetPx: survival.magnet,
      maxEnemies: survival.mostEnemies,
    },
    bullets,
    weapons,
    pierceOrder: hits.order,
    invincibleTicks: player.invincible,
    stunTicks: enemy.stun,
    knockbackTicks: hits.knockbackTime,
    hitFreezeTicks: hits.freeze,
    killFreezeTicks: hits.killFreeze,
    noticeTicks: enemy.notice,
    giveUpTicks: enemy.giveUp,
  };
  const { upgrades, weapon: firstWeapon } = rules.survival;
  // Only the game's own upgrades are checked, not the built-in ones.
  const ownUpgrades = settings.upgrades ? upgrades : [];
  for (const { name, grantsWeapon, weapon, damage, pierce, count, haste, speed, hp } of ownUpgrades) {
    const obtainable =
      weapon === EVERY_WEAPON ||
      weapon === firstWeapon ||
      upgrades.some((other) => other.grantsWeapon && other.weapon === weapon);
    const warn = (message: string): number =>
      diagnostics.push(warning(placeOf('upgrades', name), `"upgrades.${name}" ${message}`));
    if (!grantsWeapon && damage + pierce + count + haste + speed + hp === 0)
      warn('does nothing. Make it "give" a weapon, or add a figure such as "damage".');
    else if (!obtainable)
      warn('will never be offered, since nothing gives its weapon. Add an upgrade with "give".');
  }
  return { maxPierce: maxPierceOf(rules, settings.upgrades === undefined, reportError), ...rules };
}
