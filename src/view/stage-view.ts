// One map in play: its layers, with the actors, their sight and the effects among them.

import { Container } from 'pixi.js';
import type { Entity } from '../combat/entity.ts';
import type { Placed } from '../content/actors/place-actors.ts';
import type { Content } from '../content/content.ts';
import type { Box } from '../content/maps/placement.ts';
import type { Scenery } from '../events/state.ts';
import { levelOf, type Game } from '../game/game.ts';
import type { Camera } from '../world/camera.ts';
import { CELL_PX, MILLI } from '../world/units.ts';
import { createActorView, type ActorView } from './actors/actor-view.ts';
import { figureOf, hasAttackClip } from './actors/figure.ts';
import { createPickupView } from './actors/pickup-view.ts';
import { createRingView } from './actors/ring-view.ts';
import { createSightView, type SightView } from './actors/sight-view.ts';
import { createSwingView } from './actors/swing-view.ts';
import { createEffects, type Effects } from './effects/effects.ts';
import type { Lens } from './lens.ts';
import { createMapView } from './map/map-view.ts';
import type { Pictures } from './pictures.ts';
import type { Sheets } from './sheets.ts';

/** How far beyond the screen an actor's picture may still show. */
const MARGIN_PX = 160;
/** How far the built-in hero's sword is drawn. */
const DRAWN_REACH_CELLS = 2;

export interface StageView {
  /** Bullets are drawn between these two. */
  readonly under: Container;
  readonly over: Container;
  /** Sight, sparks and balloons, which a tint must not dull. */
  readonly signs: Container;
  readonly effects: Effects;
  readonly update: (game: Game, lens: Lens, box: Box) => void;
  readonly destroy: () => void;
}

interface Shown {
  readonly look: string;
  readonly actor: ActorView;
  readonly sight: SightView | undefined;
}

function nearScreen(camera: Camera, { x, y }: Entity, marginPx: number): boolean {
  const dx = Math.abs((x - camera.x) / MILLI - camera.widthPx / 2);
  const dy = Math.abs((y - camera.y) / MILLI - camera.heightPx / 2);
  return dx < camera.widthPx / 2 + marginPx && dy < camera.heightPx / 2 + marginPx;
}

/** It shows the layers as the `scenery` has them now, and must be made again when those change. */
export function createStageView(
  content: Content,
  path: string,
  scenery: Scenery,
  pictures: Pictures,
  sheets: Sheets,
): StageView {
  const { data, maps, catalogue, spawnTemplates } = content;
  const { rules } = data;
  const stage = maps.get(path)!;
  const { hero } = maps.get(data.start)!;
  const { scale } = levelOf(data, path);
  const paints = catalogue.scripts.compilation.uses.some(
    ({ command }) => command === 'set_tile' || command === 'erase_tile',
  );
  const map = createMapView(stage.contents, pictures, 'play', scenery, paints);
  const effects = createEffects(sheets, scale, rules.bullets);
  const pickups = createPickupView(sheets);
  const rings = createRingView(rules.bullets);
  const sights = new Container();
  const echoes = new Container();
  const badges = new Container();
  const under = new Container({ children: [map.below, sights, pickups.root, map.standing, rings.root] });
  const over = new Container({ children: [map.above] });
  const signs = new Container({ children: [echoes, effects.root, badges] });
  const { reachCells } = hero.spec;
  const showsSwing = hero.sprite?.picture === 'hero' ? reachCells <= DRAWN_REACH_CELLS : hasAttackClip(hero);
  const swing = showsSwing ? undefined : createSwingView(reachCells, rules.melee);
  if (swing) under.addChild(swing.root);
  const spawnable = [...spawnTemplates.values()].map((cast): Placed => ({ ...cast, source: undefined }));
  const cast = new Map(
    [hero, ...stage.events, ...spawnable].map((placed) => {
      const sight = placed.showSight ? placed.spec.enemy : undefined;
      return [placed.spec.id, { placed, sight, figure: figureOf(placed, sheets, map.atlas) }];
    }),
  );
  // Only actors near the screen have a view, so a frame's cost does not grow with the map.
  let shown = new Map<Entity, Shown>();

  const bringOn = ({ kind, look }: Entity): Shown => {
    const { placed, sight, figure } = cast.get(kind)!;
    const dressed = { ...placed, sprite: catalogue.sprites.get(look) ?? placed.sprite };
    const one = {
      look,
      actor: createActorView(
        look === '' ? figure : figureOf(dressed, sheets, map.atlas),
        sheets,
        hasAttackClip(dressed),
        dressed.sprite?.flat ?? false,
      ),
      sight: sight && createSightView(sight, scale),
    };
    map.standing.addChild(one.actor.body);
    badges.addChild(one.actor.badges);
    if (one.sight) {
      sights.addChild(one.sight.root);
      echoes.addChild(one.sight.echo);
    }
    return one;
  };
  const takeOffTheRest = (): void => {
    for (const { actor, sight } of shown.values()) {
      actor.body.destroy({ children: true });
      actor.badges.destroy({ children: true });
      sight?.echo.destroy({ context: false });
      sight?.root.destroy();
    }
  };

  return {
    under,
    over,
    signs,
    effects,
    update({ state: { battle, story }, battle: { world } }, lens, box) {
      // Sight lies under actors, and gets back over a tint what the tint has taken from it.
      echoes.alpha = story.tint.amount / MILLI;
      echoes.visible = echoes.alpha > 0;
      map.paint(story.scenery);
      map.show(box, lens.timeMs, lens.zoom);
      pickups.update(battle.survival?.pickups ?? [], lens);
      swing?.update(battle.hero, lens, world.terrain);
      rings.update(battle.shockwaves, lens);
      const kept = new Map<Entity, Shown>();
      for (const actor of [battle.hero, ...battle.events]) {
        const sightPx = (cast.get(actor.kind)!.sight?.sightCells ?? 0) * CELL_PX;
        if (!nearScreen(battle.camera, actor, MARGIN_PX + sightPx + actor.extent + actor.widthPx)) continue;
        const before = shown.get(actor);
        const one = before?.look === actor.look ? before : bringOn(actor);
        one.actor.update(actor, lens, world.terrain, story);
        one.sight?.update(actor, world.terrain);
        if (one === before) shown.delete(actor);
        kept.set(actor, one);
      }
      takeOffTheRest();
      shown = kept;
    },
    destroy() {
      takeOffTheRest();
      map.destroy();
      rings.root.destroy();
      swing?.root.destroy();
      under.destroy({ children: true });
      over.destroy({ children: true });
      signs.destroy({ children: true });
    },
  };
}
