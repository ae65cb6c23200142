// Converts Tiled's shapes (rectangles, ellipses, capsules, polygons and lines) to lists of points.

import type { Outline } from '../../geometry/outline.ts';
import { unitCircle } from '../../geometry/unit-circle.ts';
import type { MapObject, Point } from '../../tiled/model.ts';
import {
  applyTransform,
  chainTransforms,
  objectInLayer,
  rectangleCorners,
  type Transform,
} from './transforms.ts';

export type { Outline };

/** The number of segments that approximate a quarter of an ellipse. */
const ARC_STEPS = 12;

/** Returns the points of a box whose corners are quarters of an ellipse. */
function roundedBox(width: number, height: number, radiusX: number, radiusY: number): Point[] {
  return [0, 1, 2, 3].flatMap((quarter) => {
    const centreX = quarter === 0 || quarter === 3 ? width - radiusX : radiusX;
    const centreY = quarter < 2 ? height - radiusY : radiusY;
    return Array.from({ length: ARC_STEPS + 1 }, (_, step) => {
      const [cos, sin] = unitCircle((quarter + step / ARC_STEPS) * 90);
      return { x: centreX + cos * radiusX, y: centreY + sin * radiusY };
    });
  });
}

function localPoints({ shape, width, height }: MapObject): readonly Point[] {
  if (shape.kind === 'polygon' || shape.kind === 'polyline') return shape.points;
  if (shape.kind === 'point' || (width === 0 && height === 0)) return [{ x: 0, y: 0 }];
  if (shape.kind === 'ellipse') return roundedBox(width, height, width / 2, height / 2);
  const radius = Math.min(width, height) / 2;
  return shape.kind === 'capsule'
    ? roundedBox(width, height, radius, radius)
    : rectangleCorners(width, height);
}

export function transformPoints(points: readonly Point[], transform: Transform): Point[] {
  return points.map((point) => applyTransform(transform, point));
}

/**
 * Returns the outline of an object that is not a tile. `fromLayer` converts layer pixels to the caller's
 * units.
 */
export function outlineOf(object: MapObject, fromLayer: Transform): Outline {
  return {
    points: transformPoints(localPoints(object), chainTransforms(objectInLayer(object), fromLayer)),
    closed: object.shape.kind !== 'polyline',
  };
}
