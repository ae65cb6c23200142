import type { Color, FlatLayer, GroupLayer, Layer, TiledMap } from './model.ts';

/** Returns every layer except the groups, bottom first, with the settings of its groups applied to it. */
export function flattenLayers(map: TiledMap): FlatLayer[] {
  const flat: FlatLayer[] = [];
  const add = (
    layers: readonly Layer[],
    groups: readonly GroupLayer[],
    parent: GroupLayer | undefined,
  ): void => {
    for (const layer of layers) {
      if (layer.kind === 'group') add(layer.layers, [...groups, layer], applyGroup(parent, layer));
      else flat.push({ ...applyGroup(parent, layer), groups });
    }
  };
  add(map.layers, [], undefined);
  return flat;
}

function applyGroup<T extends Layer>(group: GroupLayer | undefined, layer: T): T {
  if (!group) return layer;
  return {
    ...layer,
    visible: group.visible && layer.visible,
    opacity: group.opacity * layer.opacity,
    tint: multiplyColors(group.tint, layer.tint),
    offset: { x: group.offset.x + layer.offset.x, y: group.offset.y + layer.offset.y },
    parallax: { x: group.parallax.x * layer.parallax.x, y: group.parallax.y * layer.parallax.y },
  };
}

function multiplyColors(a: Color, b: Color): Color {
  const channel = (name: keyof Color): number => Math.round((a[name] * b[name]) / 255);
  return { r: channel('r'), g: channel('g'), b: channel('b'), a: channel('a') };
}
