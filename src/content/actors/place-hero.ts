// Finds where the hero starts on a map: at its `player` object, or else on open ground.

import type { HeroSpec } from '../../combat/specs.ts';
import { error, warning } from '../../diagnostics/diagnostic.ts';
import { foldName } from '../../script/source.ts';
import type { Point } from '../../tiled/model.ts';
import { roomyGround } from '../../world/open-ground.ts';
import { bodyAround, bodyOf, centreOf, ONE_TILE } from '../maps/bodies.ts';
import type { MapContents } from '../maps/classify.ts';
import { objectLabel } from '../maps/object-label.ts';
import { readProperties } from '../properties.ts';
import { castPlayer } from './build-actors.ts';
import { candidateOf, withProperties, type Placed, type PlacementContext } from './place-actors.ts';

/** Guesses the start of a map that has no `player`: another engine's start marker, or the middle of the painted tiles. */
function likelyStart({ map, layers, objects }: MapContents): Point {
  const marker = objects.find(
    ({ object, role }) =>
      role === 'scenery' &&
      [object.name, object.className].some((name) => /player|hero|^(start|spawn)/.test(foldName(name))),
  );
  if (marker !== undefined) return centreOf(bodyOf(map, marker));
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

export function placeHero(context: PlacementContext): Placed<HeroSpec> {
  const { contents, terrain, catalogue, diagnostics } = context;
  const [source, ...others] = contents.objects.filter(({ role }) => role === 'player');
  if (source !== undefined) {
    for (const { object } of others) {
      const message = `${objectLabel(object)}: the hero already starts at object ${source.object.id}. Remove one of the two.`;
      diagnostics.push(warning(object.at, message));
    }
    return withProperties(source, [], [], diagnostics, (properties) => ({
      ...castPlayer(candidateOf(context, source, properties), catalogue, diagnostics),
      source,
    }));
  }
  const wanted = bodyAround(likelyStart(contents), ONE_TILE);
  const body = roomyGround(terrain, wanted);
  if (body === undefined) {
    diagnostics.push(
      error(
        contents.map.at,
        'The whole map is blocked, so the hero has nowhere to stand. Clear some ground.',
      ),
    );
  }
  const properties = readProperties([], 'The hero', [], diagnostics);
  const candidate = {
    id: 0,
    name: '',
    label: 'The hero',
    body: body ?? wanted,
    isTile: false,
    properties,
    className: '',
    scripted: false,
  };
  return { ...castPlayer(candidate, catalogue, diagnostics), source };
}
