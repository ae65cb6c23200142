import { unitCircle } from '../../geometry/unit-circle.ts';
import type { MapObject, Point } from '../../tiled/model.ts';
import { apply, chain, corners, objectInLayer, type Transform } from './placement.ts';

export interface Outline {
  readonly points: readonly Point[];
  /** An open outline is a line, with no inside. */
  readonly closed: boolean;
}

const ARC_STEPS = 12;

/** A box whose corners are quarters of an ellipse. */
function rounded(width: number, height: number, radiusX: number, radiusY: number): Point[] {
  return [0, 1, 2, 3].flatMap((quarter) => {
    const centreX = quarter === 0 || quarter === 3 ? width - radiusX : radiusX;
    const centreY = quarter < 2 ? height - radiusY : radiusY;
    return Array.from({ length: ARC_STEPS + 1 }, (_, step) => {
      const [cos, sin] = unitCircle((quarter + step / ARC_STEPS) * 90);
      return { x: centreX + cos * radiusX, y: centreY + sin * radiusY };
    });
  });
}

function ownPoints({ shape, width, height }: MapObject): readonly Point[] {
  if (shape.kind === 'polygon' || shape.kind === 'polyline') return shape.points;
  if (shape.kind === 'point' || (width === 0 && height === 0)) return [{ x: 0, y: 0 }];
  if (shape.kind === 'ellipse') return rounded(width, height, width / 2, height / 2);
  const radius = Math.min(width, height) / 2;
  return shape.kind === 'capsule' ? rounded(width, height, radius, radius) : corners(width, height);
}

export function transformed(points: readonly Point[], transform: Transform): Point[] {
  return points.map((point) => apply(transform, point));
}

/** The outline of an object that is not a tile, taken on from its layer's pixels by `onward`. */
export function outlineOf(object: MapObject, onward: Transform): Outline {
  return {
    points: transformed(ownPoints(object), chain(objectInLayer(object), onward)),
    closed: object.shape.kind !== 'polyline',
  };
}
