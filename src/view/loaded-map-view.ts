// Draws the map that is being played: its layers, and the actors, fields of vision and effects among them.

import { Container } from 'pixi.js';
import { worldOf } from '../combat/battle.ts';
import type { Entity } from '../combat/entity.ts';
import type { EnemySpec } from '../combat/specs.ts';
import type { PlacedActor } from '../content/actors/place-actors.ts';
import { placeVariant } from '../content/actors/variant-actors.ts';
import type { Content } from '../content/content.ts';
import type { Box } from '../content/maps/transforms.ts';
import { firstVariantKind } from '../events/combat/variants.ts';
import type { Variant } from '../events/combat/variant.ts';
import type { Scenery } from '../events/state.ts';
import { levelOf, type Game } from '../game/game.ts';
import type { Camera } from '../world/camera.ts';
import { CELL_PX, MILLI } from '../world/units.ts';
import { createActorView, type ActorView } from './actors/actor-view.ts';
import { createFigureSource, hasAttackClip, type FigureSource } from './actors/figure.ts';
import { createPickupView } from './actors/pickup-view.ts';
import { createRingView } from './actors/ring-view.ts';
import { createSightView, type SightView } from './actors/sight-view.ts';
import { createSwingArc } from './actors/swing-view.ts';
import { createEffects, type Effects } from './effects/effects.ts';
import { drawnElevation, isCovered } from './map/cover.ts';
import { createMapView } from './map/map-view.ts';
import type { Pictures } from './pictures.ts';
import type { Projection } from './projection.ts';
import type { Sheets } from './sheets.ts';

/** An actor this far outside the screen may still have part of its sprite on it. */
const MARGIN_PX = 160;
/** An actor shows through a deck as a shadow, so that nobody takes it for one who is on the deck. */
const SILHOUETTE = { alpha: 0.65, tint: 0x4a5aa0 };

export interface LoadedMapView {
  /** Bullets are drawn between `under` and `over`. */
  readonly under: Container;
  readonly over: Container;
  /** For each height level, the place in `under` for its shots: over its actors, and under the next level. */
  readonly shots: readonly Container[];
  /** Sparks and balloons, which are drawn above the screen tint so that they stay bright. */
  readonly untinted: Container;
  readonly effects: Effects;
  readonly update: (game: Game, projection: Projection, box: Box) => void;
  readonly destroy: () => void;
}

/** How the actors of one kind are drawn. */
interface KindAppearance {
  readonly placed: PlacedActor;
  readonly sight: EnemySpec | undefined;
  readonly figure: FigureSource | undefined;
}

interface VisibleActor {
  /** The sprite that a script has given the actor, or '' for its own. The views are rebuilt when it changes. */
  readonly look: string;
  readonly actor: ActorView;
  readonly sight: SightView | undefined;
  /** A second view of the actor, which is drawn as a silhouette on a deck that hides it. */
  copy: ActorView | undefined;
  readonly createView: () => ActorView;
}

function isNearScreen(camera: Camera, { x, y }: Entity, marginPx: number): boolean {
  const dx = Math.abs((x - camera.x) / MILLI - camera.widthPx / 2);
  const dy = Math.abs((y - camera.y) / MILLI - camera.heightPx / 2);
  return dx < camera.widthPx / 2 + marginPx && dy < camera.heightPx / 2 + marginPx;
}

function moveInto(parent: Container, child: Container): void {
  if (child.parent !== parent) parent.addChild(child);
}

function onLevel<Item extends { readonly x: number; readonly elevation?: number }>(
  items: readonly Item[],
  level: number,
): Item[] {
  return items.filter(({ elevation = 0 }) => elevation === level);
}

/** The view shows the layers that `scenery` makes visible now, and must be recreated when that changes. */
export function createLoadedMapView(
  content: Content,
  path: string,
  scenery: Scenery,
  pictures: Pictures,
  sheets: Sheets,
): LoadedMapView {
  const { data, maps, catalogue, spawnTemplates } = content;
  const { rules } = data;
  const loadedMap = maps.get(path)!;
  const { hero } = maps.get(data.start)!;
  const { scale } = levelOf(data, path);
  const map = createMapView(loadedMap.contents, pictures, 'play', scenery, content.index.paintsTiles);
  const effects = createEffects(
    sheets,
    scale,
    rules.bullets,
    ({ kind }, { story }) => findAppearance(kind, story.scenery).placed.spec.enemy?.hitColour,
  );
  const levels = map.levels.map((level) => ({
    ...level,
    sights: new Container(),
    pickups: createPickupView(sheets),
    rings: createRingView(rules.bullets),
    shots: new Container(),
  }));
  const copies = new Container({ ...SILHOUETTE, sortableChildren: true });
  const badges = new Container();
  const stack = levels.flatMap(({ below, sights, pickups, standing, rings, shots, above }) => [
    below,
    sights,
    pickups.root,
    standing,
    rings.root,
    shots,
    above,
  ]);
  const under = new Container({ children: stack.slice(0, -1) });
  const over = new Container({ children: stack.slice(-1) });
  under.addChildAt(copies, stack.indexOf(levels.at(-1)!.sights));
  const untinted = new Container({ children: [effects.root, badges] });
  const swing = createSwingArc(hero.sprite, catalogue.sprites);
  const appearanceOf = (placed: PlacedActor): KindAppearance => ({
    placed,
    sight: placed.showSight ? placed.spec.enemy : undefined,
    figure: createFigureSource(placed, sheets, map.atlas),
  });
  const placedByKind = new Map(
    [hero, ...loadedMap.events, ...spawnTemplates.values()].map((actor) => [actor.spec.id, actor]),
  );
  const actorsByKind = new Map<number, KindAppearance>();
  // A kind's variant differs from one visit to the next, and after a rewind.
  const actorsByVariant = new WeakMap<Variant, KindAppearance>();
  const firstVariant = firstVariantKind(data);
  const findAppearance = (kind: number, { variants }: Scenery): KindAppearance => {
    const variant = variants?.[firstVariant - kind];
    if (variant === undefined) {
      if (!actorsByKind.has(kind))
        actorsByKind.set(kind, appearanceOf({ source: undefined, ...placedByKind.get(kind)! }));
      return actorsByKind.get(kind)!;
    }
    if (!actorsByVariant.has(variant))
      actorsByVariant.set(variant, appearanceOf(placeVariant(content, variant, kind)));
    return actorsByVariant.get(variant)!;
  };
  // Only actors near the screen have a view, so a frame's cost does not grow with the map.
  let visibleActors = new Map<Entity, VisibleActor>();

  const createViews = ({ look }: Entity, { placed, sight, figure }: KindAppearance): VisibleActor => {
    const withCurrentSprite = { ...placed, sprite: catalogue.sprites.get(look) ?? placed.sprite };
    const createView = (): ActorView =>
      createActorView(
        look === '' ? figure : createFigureSource(withCurrentSprite, sheets, map.atlas),
        sheets,
        hasAttackClip(withCurrentSprite),
        withCurrentSprite.sprite?.flat ?? false,
        catalogue.sprites,
      );
    const views = {
      look,
      actor: createView(),
      sight: sight && createSightView(sight, scale),
      copy: undefined,
      createView,
    };
    badges.addChild(views.actor.badges);
    return views;
  };
  const destroyActorViews = (): void => {
    for (const { actor, copy, sight } of visibleActors.values()) {
      for (const view of [actor, copy]) {
        view?.body.destroy({ children: true });
        view?.badges.destroy({ children: true });
      }
      sight?.root.destroy();
    }
  };

  return {
    under,
    over,
    shots: levels.map(({ shots }) => shots),
    untinted,
    effects,
    update(game, projection, box) {
      const { battle, story } = game.state;
      const floors = game.battle.world.levels?.floors ?? [];
      const isHeroCovered = isCovered(floors, battle.hero);
      map.paint(story.scenery);
      map.show(box, projection.timeMs, projection.zoom);
      levels.forEach(({ pickups, rings }, level) => {
        pickups.update(onLevel(battle.survival?.pickups ?? [], level), projection);
        rings.update(onLevel(battle.shockwaves, level), projection);
      });
      moveInto(levels[drawnElevation(floors, battle.hero)]!.shots, swing.root);
      swing.update(game.battle, projection);
      const stillVisible = new Map<Entity, VisibleActor>();
      for (const actor of [battle.hero, ...battle.events]) {
        const appearance = findAppearance(actor.kind, story.scenery);
        const sightPx = (appearance.sight?.sightCells ?? 0) * CELL_PX;
        // `extent` is how far the actor's hit shape reaches from its centre, in pixels.
        if (!isNearScreen(battle.camera, actor, MARGIN_PX + sightPx + actor.extent + actor.widthPx)) continue;
        const previous = visibleActors.get(actor);
        const views = previous?.look === actor.look ? previous : createViews(actor, appearance);
        views.actor.update(actor, projection, game.battle, story);
        moveInto(levels[drawnElevation(floors, actor)]!.standing, views.actor.body);
        const isHidden = isCovered(floors, actor);
        // A hero who is under a deck sees the others who are there.
        const showsThrough = isHidden && isHeroCovered && actor.elevation === battle.hero.elevation;
        views.actor.badges.renderable = !isHidden || showsThrough;
        if (showsThrough) {
          views.copy ??= views.createView();
          views.copy.update(actor, projection, game.battle, story);
          moveInto(copies, views.copy.body);
        } else views.copy?.body.removeFromParent();
        if (views.sight) {
          views.sight.update(actor, worldOf(game.battle, actor).terrain, story.tint.amount > 0);
          moveInto(levels[actor.elevation]!.sights, views.sight.root);
        }
        if (views === previous) visibleActors.delete(actor);
        stillVisible.set(actor, views);
      }
      // The actors that are still visible have moved to `stillVisible`, so only stale views are destroyed.
      destroyActorViews();
      visibleActors = stillVisible;
    },
    destroy() {
      destroyActorViews();
      map.destroy();
      for (const { rings } of levels) rings.root.destroy();
      swing.root.destroy();
      under.destroy({ children: true });
      over.destroy({ children: true });
      untinted.destroy({ children: true });
    },
  };
}
