// Classifies a Tiled map's layers, tiles and objects by what they mean to the engine.

import type { Diagnostic } from '../../diagnostics/diagnostic.ts';
import type { Program } from '../../script/program.ts';
import { foldName } from '../../script/source.ts';
import { flattenLayers, tileAt } from '../../tiled/index.ts';
import type { FlatLayer, MapObject, PlacedTile, Tile, TiledMap } from '../../tiled/model.ts';
import { ENGINE_CLASSES, warnOfClassTypo, warnOfPaintedActor } from '../lint/typos.ts';
import { exactNames, readLayerMarks, readMarks, type LayerMarks, type Marks } from './collision-marks.ts';
import { matchesAny, type CollisionNames } from './collision-names.ts';
import { findTopElevation, layerElevation, readElevation } from './elevations.ts';
import { objectLabel } from './object-label.ts';

export interface ClassifiedObject {
  readonly object: MapObject;
  readonly layer: FlatLayer;
  /** The tile that the object shows, if it is a tile object. */
  readonly tile: PlacedTile | undefined;
  /** An object whose class is neither the engine's nor a script's is scenery. */
  readonly role: (typeof ENGINE_CLASSES)[number] | 'scenery';
  /** The index of its class's script, if a script declares that class. */
  readonly script: number | undefined;
  /** Only scenery has marks. */
  readonly marks: Marks | undefined;
  /** Its own height level, or else its layer's. */
  readonly elevation: number;
}

export interface ClassifiedLayer {
  readonly layer: FlatLayer;
  readonly marks: LayerMarks;
  readonly elevation: number;
  /** In file order. */
  readonly objects: readonly ClassifiedObject[];
}

export interface MapContents {
  readonly map: TiledMap;
  /** The highest height level. It is 0 on a map that has only the ground. */
  readonly topElevation: number;
  /** Bottom first. */
  readonly layers: readonly ClassifiedLayer[];
  /** In ID order. */
  readonly objects: readonly ClassifiedObject[];
  /** Returns a tile's marks. They are read, and any typos reported, on the first call for that tile. */
  readonly marksOf: (placed: PlacedTile) => Marks;
}

export function classifyMap(
  map: TiledMap,
  collisionNames: CollisionNames,
  program: Program,
  diagnostics: Diagnostic[],
): MapContents {
  const flatLayers = flattenLayers(map);
  const topElevation = findTopElevation(map, flatLayers);
  const elevationOf = (layer: FlatLayer, object?: MapObject): number =>
    topElevation && Math.min(topElevation, (object && readElevation(object)) ?? layerElevation(layer));
  const classifyObject = (object: MapObject, layer: FlatLayer): ClassifiedObject => {
    const isCollisionClass = matchesAny(object.className, collisionNames.classes);
    const script = isCollisionClass
      ? undefined
      : program.classes.get(foldName(object.className).replaceAll(/[ -]/g, '_'));
    const role =
      ENGINE_CLASSES.find((name) => name === foldName(object.className)) ??
      program.scripts[script ?? -1]?.base ??
      'scenery';
    if (role === 'scenery' && !isCollisionClass)
      warnOfClassTypo(
        object,
        objectLabel(object),
        object.className === '' ? [] : [...exactNames(collisionNames.classes), ...program.classes.keys()],
        diagnostics,
      );
    return {
      object,
      layer,
      role,
      script,
      elevation: elevationOf(layer, object),
      tile: object.shape.kind === 'tile' ? tileAt(map, object.shape.gid) : undefined,
      marks:
        role === 'scenery' ? readMarks(object, objectLabel(object), collisionNames, diagnostics) : undefined,
    };
  };
  const layers = flatLayers.map((layer) => ({
    layer,
    elevation: elevationOf(layer),
    marks: readLayerMarks(layer, collisionNames, diagnostics),
    objects: layer.kind === 'objects' ? layer.objects.map((object) => classifyObject(object, layer)) : [],
  }));
  const marksCache = new Map<Tile, Marks>();
  return {
    map,
    topElevation,
    layers,
    objects: layers.flatMap(({ objects }) => objects).toSorted((a, b) => a.object.id - b.object.id),
    marksOf({ tile, tileset }) {
      let marks = marksCache.get(tile);
      if (marks === undefined) {
        const label = `Tile ${tile.id} of "${tileset.name}"`;
        warnOfPaintedActor(tile, label, diagnostics);
        marksCache.set(tile, (marks = readMarks(tile, label, collisionNames, diagnostics)));
      }
      return marks;
    },
  };
}
