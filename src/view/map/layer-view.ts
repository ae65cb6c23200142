import type { Container } from 'pixi.js';
import type { LayerChanges } from '../../content/maps/tile-layers.ts';
import type { Box } from '../../content/maps/transforms.ts';

/** The view of one map layer. Its coordinates are the layer's own pixels. */
export interface LayerView {
  readonly root: Container;
  /** Prepares the part of the layer inside `box` for drawing, with its animations at the given time. */
  readonly show: (box: Box, timeMs: number) => void;
  /** Applies the tile changes that scripts have made to this layer. */
  readonly paint?: (changes: LayerChanges) => void;
  /** Frees the resources that destroying `root` does not. */
  readonly release?: () => void;
}
