// Finds where the hero starts on a map: at its `player` object, or else on open ground.

import type { HeroSpec } from '../../combat/specs.ts';
import { error, warning } from '../../diagnostics/diagnostic.ts';
import { foldName } from '../../script/source.ts';
import type { Point } from '../../tiled/model.ts';
import { findSpaciousGround } from '../../world/open-ground.ts';
import type { MapContents } from '../maps/classify.ts';
import { bodyAround, centreOf, objectBody, ONE_TILE } from '../maps/object-bodies.ts';
import { objectLabel } from '../maps/object-label.ts';
import { createPropertyReader } from '../properties.ts';
import { buildPlayer } from './build-actors.ts';
import { actorSourceOf, withProperties, type PlacedActor, type PlacementContext } from './place-actors.ts';

/** Guesses the start of a map that has no `player`: another engine's start marker, or the middle of the painted tiles. */
function likelyStart({ map, layers, objects }: MapContents): Point {
  const marker = objects.find(
    ({ object, role }) =>
      role === 'scenery' &&
      [object.name, object.className].some((name) => /player|hero|^(start|spawn)/.test(foldName(name))),
  );
  if (marker !== undefined) return centreOf(objectBody(map, marker));
  // The result is in cells. A tile is two cells wide, so its centre is at 2 × its index + 1.
  const sum = { x: 0, y: 0, count: 0 };
  for (const { layer } of layers) {
    if (layer.kind !== 'tiles' || !layer.visible) continue;
    layer.gids.forEach((gid, i) => {
      if (gid === 0) return;
      sum.x += 2 * (layer.bounds.x - map.bounds.x + (i % layer.bounds.width)) + 1;
      sum.y += 2 * (layer.bounds.y - map.bounds.y + Math.floor(i / layer.bounds.width)) + 1;
      sum.count += 1;
    });
  }
  return sum.count === 0
    ? { x: map.bounds.width, y: map.bounds.height }
    : { x: sum.x / sum.count, y: sum.y / sum.count };
}

export function placeHero(context: PlacementContext): PlacedActor<HeroSpec> {
  const { contents, terrain, catalogue, diagnostics } = context;
  const [source, ...others] = contents.objects.filter(({ role }) => role === 'player');
  if (source !== undefined) {
    for (const { object } of others) {
      const message = `${objectLabel(object)}: the hero already starts at object ${source.object.id}. Remove one of the two.`;
      diagnostics.push(warning(object.at, message));
    }
    const stats = catalogue.scripts.program.stats.map(({ name }) => name);
    return withProperties(source, [], stats, diagnostics, (properties) => ({
      ...buildPlayer(actorSourceOf(context, source, properties), catalogue, diagnostics),
      source,
    }));
  }
  const preferredBody = bodyAround(likelyStart(contents), ONE_TILE);
  const body = findSpaciousGround(terrain, preferredBody);
  if (body === undefined) {
    diagnostics.push(
      error(
        contents.map.at,
        'The whole map is blocked, so the hero has nowhere to stand. Clear some ground.',
      ),
    );
  }
  const properties = createPropertyReader([], 'The hero', [], diagnostics);
  const actor = {
    id: 0,
    name: '',
    label: 'The hero',
    body: body ?? preferredBody,
    isTile: false,
    properties,
    className: '',
    scripted: false,
  };
  return { ...buildPlayer(actor, catalogue, diagnostics), source };
}
