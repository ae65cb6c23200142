import type { Container } from 'pixi.js';
import type { Box } from '../../content/maps/placement.ts';

/** One of a map's layers, in the layer's own pixels. */
export interface LayerView {
  readonly root: Container;
  /** Makes ready what lies in `box`, with its animations as they are at this time. */
  readonly show: (box: Box, timeMs: number) => void;
  /** Takes the tiles that scripts have painted on it. */
  readonly paint?: (changes: ReadonlyMap<string, number>) => void;
  /** Frees what destroying `root` would not. */
  readonly release?: () => void;
}
