import type { Color, FlatLayer, GroupLayer, Layer, TiledMap } from './model.ts';

/** Every layer but the groups, bottom first, as it appears once its groups have had their effect. */
export function flattenLayers(map: TiledMap): FlatLayer[] {
  const flat: FlatLayer[] = [];
  const add = (
    layers: readonly Layer[],
    groups: readonly GroupLayer[],
    around: GroupLayer | undefined,
  ): void => {
    for (const layer of layers) {
      if (layer.kind === 'group') add(layer.layers, [...groups, layer], within(around, layer));
      else flat.push({ ...within(around, layer), groups });
    }
  };
  add(map.layers, [], undefined);
  return flat;
}

function within<T extends Layer>(group: GroupLayer | undefined, layer: T): T {
  if (!group) return layer;
  return {
    ...layer,
    visible: group.visible && layer.visible,
    opacity: group.opacity * layer.opacity,
    tint: multiply(group.tint, layer.tint),
    offset: { x: group.offset.x + layer.offset.x, y: group.offset.y + layer.offset.y },
    parallax: { x: group.parallax.x * layer.parallax.x, y: group.parallax.y * layer.parallax.y },
  };
}

function multiply(a: Color, b: Color): Color {
  const channel = (name: keyof Color): number => Math.round((a[name] * b[name]) / 255);
  return { r: channel('r'), g: channel('g'), b: channel('b'), a: channel('a') };
}
