// Reads an object's shape: an ellipse, capsule, point, polygon, polyline or text.

import { spend } from '../limits.ts';
import type { Point, Shape, TextStyle } from '../model.ts';
import type { Element } from '../parse/element.ts';
import { quote } from '../report.ts';
import {
  readBoolean,
  readChoice,
  readColor,
  readInteger,
  readNumber,
  readText,
  toNumber,
} from './attributes.ts';
import { reportError, warnAboutUnknownChildren, type ReadContext } from './context.ts';

const SHAPE_TAGS = ['ellipse', 'capsule', 'point', 'polygon', 'polyline', 'text'] as const;
const DEFAULT_FONT_PIXELS = 16;

/**
 * Returns the shape that an object has, or `undefined` if it is a rectangle or takes its shape from its
 * template.
 */
export function readShape(context: ReadContext, object: Element): Shape | undefined {
  warnAboutUnknownChildren(context, object, [...SHAPE_TAGS, 'properties']);
  // If an object has several shapes, the last one counts.
  for (const element of object.children.toReversed()) {
    const kind = SHAPE_TAGS.find((tag) => tag === element.tag);
    if (kind === 'polygon' || kind === 'polyline') return { kind, points: readPoints(context, element) };
    if (kind === 'text') {
      return {
        kind,
        text: readText(context, element, 'text', element.text),
        style: readStyle(context, element),
      };
    }
    if (kind) return { kind };
  }
  return undefined;
}

function readPoints(context: ReadContext, element: Element): Point[] {
  spend(context.budget, 'shapeParts', element.children.length, element.at);
  const points = element.children.map((vertex) => ({
    x: readNumber(context, vertex, 'x'),
    y: readNumber(context, vertex, 'y'),
  }));
  for (const [pair] of readText(context, element, 'points').matchAll(/\S+/g)) {
    spend(context.budget, 'shapeParts', 1, element.at);
    const parts = pair.split(',', 3);
    const [x, y] = parts.map((value) => toNumber({ value, line: element.at.line }));
    if (x === undefined || y === undefined || parts.length > 2) {
      reportError(
        context,
        element,
        `the point ${quote(pair)} must be two numbers, like 8,12.5. Correct it in a text editor.`,
      );
      break;
    }
    points.push({ x, y });
  }
  return points;
}

function readStyle(context: ReadContext, element: Element): TextStyle {
  return {
    fontFamily: readText(context, element, 'fontfamily', 'sans-serif'),
    // Tiled writes -1 for a font whose size was given in points, and ignores it on reading.
    pixelSize: Math.max(0, readInteger(context, element, 'pixelsize') ?? 0) || DEFAULT_FONT_PIXELS,
    color: readColor(context, element, 'color') ?? { r: 0, g: 0, b: 0, a: 255 },
    wrap: readBoolean(context, element, 'wrap'),
    bold: readBoolean(context, element, 'bold'),
    italic: readBoolean(context, element, 'italic'),
    underline: readBoolean(context, element, 'underline'),
    strikeout: readBoolean(context, element, 'strikeout'),
    kerning: readBoolean(context, element, 'kerning', true),
    horizontalAlign: readChoice(context, element, 'halign', ['left', 'center', 'right', 'justify']),
    verticalAlign: readChoice(context, element, 'valign', ['top', 'center', 'bottom']),
  };
}
