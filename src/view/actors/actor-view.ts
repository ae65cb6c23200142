import { Container, Sprite, Texture } from 'pixi.js';
import type { Entity } from '../../combat/entity.ts';
import { PLAYER_FACTION } from '../../combat/factions.ts';
import { apply, chain, moveBy } from '../../content/maps/placement.ts';
import { stopsFighting, type StoryState } from '../../events/state.ts';
import { BUSH, flagsAt, type Terrain } from '../../world/terrain.ts';
import { CELL_PX, CELL_SHIFT, TILE_PX, toPixels } from '../../world/units.ts';
import { artScale, seenAt, type Lens } from '../lens.ts';
import { placeSprite } from '../map/decorations.ts';
import { effectFrame, type Sheets } from '../sheets.ts';
import type { Figure, FigureOf } from './figure.ts';

const FLASH_TICKS = 3;
const BUSH_DEPTH_PX = 6;
const BAR_PX = 14;
const UNDER_ALL = 1e9;
/** How long a hunter goes without sight before it looks puzzled. */
const PUZZLED_TICKS = 45;

export interface ActorView {
  /** Goes among the other things that stand on the map. */
  readonly body: Container;
  /** Its balloon and HP, which go over everything. */
  readonly badges: Container;
  readonly update: (actor: Entity, lens: Lens, terrain: Terrain, story: StoryState) => void;
}

/** An actor blinks for as long as it is invincible. */
function blinkedOut({ invincibleTicks, motion }: Entity): boolean {
  return invincibleTicks > 0 && motion !== 'hurt' && (invincibleTicks & 4) !== 0;
}

function balloonOf({ mind, hp }: Entity): number | undefined {
  if (mind?.mode !== 'alert' || hp === 0) return undefined;
  if (mind.noticeTicks > 0) return 0;
  return mind.lostTicks > PUZZLED_TICKS ? 1 : undefined;
}

function bar(x: number, y: number, width: number, height: number, tint: number): Sprite {
  return new Sprite({ texture: Texture.WHITE, x, y, width, height, tint });
}

/** An enemy that is not `posed` by an attack clip gives its warning by flashing. What is `flat` lies under all that stands. */
export function createActorView(
  figureOf: FigureOf | undefined,
  sheets: Sheets,
  posed: boolean,
  flat: boolean,
): ActorView {
  const upper = new Sprite();
  const sunk = new Sprite({ alpha: 0.45 });
  // A second copy, added to the first, flashes without a filter.
  const flash = new Sprite({ blendMode: 'add' });
  const body = new Container({ children: [upper, sunk, flash], visible: figureOf !== undefined });
  const balloon = new Sprite({ anchor: { x: 0.5, y: 1 }, y: -3 });
  const health = bar(-BAR_PX / 2, -1, BAR_PX, 2, 0xe8434f);
  const gauge = new Container({ children: [bar(-BAR_PX / 2 - 1, -2, BAR_PX + 2, 4, 0x1b1426), health] });
  // An ally may have an enemy's sprite, so it wears a heart.
  const friend = new Sprite({
    texture: effectFrame(sheets, 'heart', 0),
    anchor: { x: 0.5, y: 1 },
    scale: 2 / 3,
  });
  const badges = new Container({ children: [gauge, friend, balloon] });

  const dress = ({ texture, transform }: Figure, bushPx: number): void => {
    const upright = transform.b === 0 && transform.d > 0;
    const cut =
      bushPx > 0 && upright ? Math.round((-bushPx - apply(transform, { x: 0, y: 0 }).y) / transform.d) : 0;
    sunk.visible = cut > 0 && cut < texture.height;
    upper.texture = sunk.visible ? sheets.band(texture, 0, cut) : texture;
    flash.texture = upper.texture;
    placeSprite(upper, transform);
    placeSprite(flash, transform);
    if (!sunk.visible) return;
    sunk.texture = sheets.band(texture, cut, texture.height);
    placeSprite(sunk, chain(moveBy(0, cut), transform));
  };

  return {
    body,
    badges,
    update(actor, lens, terrain, story) {
      const fighting = !stopsFighting(story);
      const { x, y } = seenAt(lens, actor);
      const art = artScale(lens.map);
      const halfHeight = (((actor.heightPx + 1) >> 1) * lens.map.tileHeight) / TILE_PX;
      // A box of odd width has its middle half a pixel past its centre.
      body.position.set(x + ((actor.widthPx & 1) * art) / 2, y + halfHeight);
      // Between equals, the hero is in front.
      body.zIndex = y + halfHeight - (flat ? UNDER_ALL : 0) + (actor.role === 'hero' ? 0.02 : 0.01);
      if (figureOf) {
        const figure = figureOf(actor, lens);
        const feetY = toPixels(actor.y) + (actor.heightCells * CELL_PX) / 2 - 1;
        const inBush = flagsAt(terrain, toPixels(actor.x) >> CELL_SHIFT, feetY >> CELL_SHIFT) & BUSH;
        dress(figure, inBush ? BUSH_DEPTH_PX * art : 0);
        body.alpha = figure.alpha * (fighting && blinkedOut(actor) ? 0.35 : 1);
        const struck = actor.motion === 'hurt' || actor.motion === 'defeated';
        const warning =
          !posed && actor.role === 'enemy' && actor.motion === 'attack' && (actor.motionTicks & 8) === 0;
        flash.visible =
          warning ||
          (struck && (actor.role !== 'prop' || actor.motion === 'hurt') && actor.motionTicks < FLASH_TICKS);
      }

      badges.position.set(x, y - halfHeight - CELL_PX * art);
      badges.scale.set(art);
      gauge.visible =
        fighting &&
        actor.id !== story.scenery.bossBar?.id &&
        actor.role === 'enemy' &&
        actor.hp > 0 &&
        actor.hp < actor.maxHp;
      if (gauge.visible) health.width = Math.ceil((BAR_PX * actor.hp) / actor.maxHp);
      friend.visible = actor.role === 'enemy' && actor.faction === PLAYER_FACTION && actor.hp > 0;
      const column = balloonOf(actor);
      balloon.visible = column !== undefined;
      if (column !== undefined) balloon.texture = effectFrame(sheets, 'balloon', column);
    },
  };
}
