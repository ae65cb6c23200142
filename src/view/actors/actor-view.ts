// Draws one actor: its sprite with its colours and flashes, what it carries, and the balloon and HP bar above it.

import { Container, Graphics, Sprite, Texture } from 'pixi.js';
import { opacityOf, OPAQUE_PERCENT } from '../../combat/appearance.ts';
import { enemySpecOf, worldOf, type Battle } from '../../combat/battle.ts';
import { isMotion, type Entity } from '../../combat/entity.ts';
import { PLAYER_FACTION } from '../../combat/factions.ts';
import { applyTransform, chainTransforms, moveBy } from '../../content/maps/transforms.ts';
import type { Sprite as SpriteSheet } from '../../content/sprites/sprite.ts';
import { isCombatStopped, type StoryState } from '../../events/state.ts';
import { boxesOverlap } from '../../world/pixels.ts';
import { BUSH, flagsAt } from '../../world/terrain.ts';
import { CELL_PX, CELL_SHIFT, TILE_PX, toPixels } from '../../world/units.ts';
import { placeSprite } from '../map/decorations.ts';
import { artScale, type Projection } from '../projection.ts';
import { SILHOUETTE, WITHOUT_SHADOW } from '../recolour.ts';
import { effectFrame, type Sheets } from '../sheets.ts';
import { colourFigure, createJumpShadow, liftOf, placeLoad, standingPosition } from './actor-effects.ts';
import type { FigureSource, PlacedTexture } from './figure.ts';
import { drawTether } from './tether-view.ts';

const FLASH_TICKS = 3;
/** A script's flash stays at full strength for the first third of its time. */
const FLASH_HOLD = 1.5;
/** How long each phase of a blink, and of an attack warning, lasts. Both are bit masks, so must be powers of two. */
const BLINK_TICKS = 4;
const WARNING_FLASH_TICKS = 8;
/** How much of an actor's lower body a bush covers. */
const BUSH_DEPTH_PX = 6;
const BAR_WIDTH_PX = 14;
/** Subtracted from a flat actor's `zIndex`, so that it is drawn under everything that stands. */
const FLAT_Z_OFFSET = 1e9;
/** An alert enemy shows the puzzled balloon after losing sight of its target for this long. */
const PUZZLED_TICKS = 45;

export interface ActorView {
  /** The actor's sprite, which is depth-sorted with the other things that stand on the map. */
  readonly body: Container;
  /** The balloon, HP bar and ally marker, which are drawn over everything on the map. */
  readonly badges: Container;
  readonly update: (actor: Entity, projection: Projection, battle: Battle, story: StoryState) => void;
}

/** An actor blinks for as long as it is invincible, except while it shows a named clip, such as a roll. */
function isBlinkedOut({ invincibleTicks, motion }: Entity): boolean {
  const mayBlink = motion === 'climb' || (isMotion(motion) && motion !== 'hurt');
  return mayBlink && (invincibleTicks & BLINK_TICKS) !== 0;
}

/** An enemy flashes before it attacks if it has no attack clip, or if a named clip is hiding that. */
function isWarningLit({ role, motion, motionTicks, attackTicks }: Entity, hasAttackClip: boolean): boolean {
  if (role !== 'enemy') return false;
  if (motion === 'attack') return !hasAttackClip && (motionTicks & WARNING_FLASH_TICKS) === 0;
  return attackTicks > 0 && !isMotion(motion) && (attackTicks & WARNING_FLASH_TICKS) === 0;
}

/** Returns the balloon's column on the effects sheet: 0 for alert, 1 for puzzled, or undefined for no balloon. */
function balloonColumn({ mind, hp }: Entity): number | undefined {
  // `mind` is an enemy's AI state. `noticeTicks` counts down just after it has spotted its target.
  if (mind?.mode !== 'alert' || hp === 0) return undefined;
  if (mind.noticeTicks > 0) return 0;
  return mind.lostTicks > PUZZLED_TICKS ? 1 : undefined;
}

function halfHeightOf({ heightPx }: Entity, { map }: Projection): number {
  return (((heightPx + 1) >> 1) * map.tileHeight) / TILE_PX;
}

function isStandingOnHero(event: Entity, hero: Entity): boolean {
  return event.role === 'enemy' && boxesOverlap(event, 0, 0, hero);
}

function createBar(x: number, y: number, width: number, height: number, tint: number): Sprite {
  return new Sprite({ texture: Texture.WHITE, x, y, width, height, tint });
}

/** A flat actor is drawn under all the others. `sprites` are those that it may carry. */
export function createActorView(
  getFigure: FigureSource | undefined,
  sheets: Sheets,
  hasAttackClip: boolean,
  isFlat: boolean,
  sprites: ReadonlyMap<string, SpriteSheet>,
): ActorView {
  const upper = new Sprite();
  // The part of the sprite that is inside a bush is drawn translucent.
  const submerged = new Sprite({ alpha: 0.45 });
  // The flash is a second copy of the sprite with additive blending, which avoids using a filter.
  const flash = new Sprite({ blendMode: 'add' });
  const body = new Container<Container>({
    children: [upper, submerged, flash],
    visible: getFigure !== undefined,
  });
  // Few actors ever need these, so each is made on first use.
  let colourFlash: Sprite | undefined;
  let load: Sprite | undefined;
  let shadow: Container | undefined;
  let chain: Graphics | undefined;
  const balloon = new Sprite({ anchor: { x: 0.5, y: 1 }, y: -3 });
  const hpFill = createBar(-BAR_WIDTH_PX / 2, -1, BAR_WIDTH_PX, 2, 0xe8434f);
  const hpBar = new Container({
    children: [createBar(-BAR_WIDTH_PX / 2 - 1, -2, BAR_WIDTH_PX + 2, 4, 0x1b1426), hpFill],
  });
  // An ally may use the same sprite as an enemy, so it is marked with a heart. A companion needs none, since it
  // walks in the hero's line.
  const allyHeart = new Sprite({
    texture: effectFrame(sheets, 'heart', 0),
    anchor: { x: 0.5, y: 1 },
    scale: 2 / 3,
  });
  const badges = new Container({ children: [hpBar, allyHeart, balloon] });

  const applyFigure = ({ texture, transform }: PlacedTexture, bushPx: number): void => {
    const isUpright = transform.b === 0 && transform.d > 0;
    // This is the row of the texture at which the bush starts to cover the sprite.
    const cutRow =
      bushPx > 0 && isUpright
        ? Math.round((-bushPx - applyTransform(transform, { x: 0, y: 0 }).y) / transform.d)
        : 0;
    submerged.visible = cutRow > 0 && cutRow < texture.height;
    upper.texture = submerged.visible ? sheets.band(texture, 0, cutRow) : texture;
    flash.texture = upper.texture;
    placeSprite(upper, transform);
    placeSprite(flash, transform);
    if (!submerged.visible) return;
    submerged.texture = sheets.band(texture, cutRow, texture.height);
    placeSprite(submerged, chainTransforms(moveBy(0, cutRow), transform));
  };

  const showColourFlash = ({ appearance }: Entity, { texture, transform }: PlacedTexture): void => {
    if (colourFlash) colourFlash.visible = appearance?.flash !== undefined;
    if (appearance?.flash === undefined) return;
    const { colour, ticks, ticksLeft } = appearance.flash;
    colourFlash ??= body.addChild(new Sprite());
    colourFlash.texture = sheets.recoloured(texture, SILHOUETTE);
    colourFlash.tint = colour;
    colourFlash.alpha = Math.min(1, (FLASH_HOLD * ticksLeft) / ticks);
    placeSprite(colourFlash, transform);
  };

  return {
    body,
    badges,
    update(actor, projection, battle, story) {
      const { terrain } = worldOf(battle, actor);
      const { hero, events } = battle.state;
      const isCombatRunning = !isCombatStopped(story);
      const { x, y } = standingPosition(battle, actor, projection);
      const scale = artScale(projection.map);
      const halfHeight = halfHeightOf(actor, projection);
      const lift = liftOf(actor, projection);
      const opacity = opacityOf(actor.appearance) / OPAQUE_PERCENT;
      // The middle of a box of odd width is half a pixel past the actor's position.
      body.position.set(x + ((actor.widthPx & 1) * scale) / 2, y + halfHeight - lift);
      // The hero is drawn in front of other actors at the same depth, and of an enemy that stands on them.
      const depth = isStandingOnHero(actor, hero)
        ? Math.min(
            y + halfHeight,
            standingPosition(battle, hero, projection).y + halfHeightOf(hero, projection),
          )
        : y + halfHeight;
      body.zIndex =
        depth - (isFlat && lift === 0 ? FLAT_Z_OFFSET : 0) + (actor.role === 'hero' ? 0.02 : 0.01);
      if (getFigure) {
        const figure = getFigure(actor, projection);
        const feetY = toPixels(actor.y) + (actor.heightCells * CELL_PX) / 2 - 1;
        const inBush = flagsAt(terrain, toPixels(actor.x) >> CELL_SHIFT, feetY >> CELL_SHIFT) & BUSH;
        const palette = actor.mind && enemySpecOf(battle, actor).tint;
        const coloured = colourFigure(sheets, figure, palette, actor.appearance);
        const texture = lift > 0 ? sheets.recoloured(coloured, WITHOUT_SHADOW) : coloured;
        applyFigure(
          { texture, transform: figure.transform },
          inBush && lift === 0 ? BUSH_DEPTH_PX * scale : 0,
        );
        showColourFlash(actor, figure);
        const carried =
          actor.hp > 0 || actor.maxHp === 0 ? sprites.get(actor.appearance?.carried ?? '') : undefined;
        if (carried)
          placeLoad((load ??= body.addChild(new Sprite())), carried, actor, figure, sheets, projection);
        if (load) load.visible = carried !== undefined;
        if (lift > 0) (shadow ??= body.addChildAt(createJumpShadow(actor, scale), 0)).y = lift;
        if (shadow) shadow.visible = lift > 0;
        const isBlinking = isCombatRunning && isBlinkedOut(actor);
        // An enemy would show through a hero who faded, so on top of one the hero blinks by lighting up.
        const isLit = isBlinking && actor === hero && events.some((event) => isStandingOnHero(event, hero));
        body.alpha = figure.alpha * opacity * (isBlinking && !isLit ? 0.35 : 1);
        flash.alpha = isLit ? 0.5 : 1;
        const wasHit = actor.motion === 'hurt' || actor.motion === 'defeated';
        flash.visible =
          isLit ||
          isWarningLit(actor, hasAttackClip) ||
          (wasHit && (actor.role !== 'prop' || actor.motion === 'hurt') && actor.motionTicks < FLASH_TICKS);
      }
      if (actor.tether && !chain) body.addChildAt((chain = new Graphics()), 0);
      if (chain) drawTether(chain, actor, battle.state, projection, body.position);

      badges.position.set(x, y - lift - halfHeight - CELL_PX * scale);
      badges.alpha = opacity;
      badges.scale.set(scale);
      hpBar.visible =
        isCombatRunning &&
        actor.id !== story.scenery.bossBar?.id &&
        actor.role === 'enemy' &&
        actor.hp > 0 &&
        actor.hp < actor.maxHp;
      if (hpBar.visible) hpFill.width = Math.ceil((BAR_WIDTH_PX * actor.hp) / actor.maxHp);
      const isAlly = actor.role === 'enemy' && actor.faction === PLAYER_FACTION && actor.hp > 0;
      allyHeart.visible = isAlly && !story.progress.party?.some(({ id }) => id === actor.id);
      const column = balloonColumn(actor);
      balloon.visible = column !== undefined;
      if (column !== undefined) balloon.texture = effectFrame(sheets, 'balloon', column);
    },
  };
}
