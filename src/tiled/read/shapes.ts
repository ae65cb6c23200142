import { spend } from '../limits.ts';
import type { Point, Shape, TextStyle } from '../model.ts';
import type { Element } from '../parse/element.ts';
import { quote } from '../report.ts';
import {
  readChoice,
  readColor,
  readFlag,
  readInteger,
  readNumber,
  readText,
  toNumber,
} from './attributes.ts';
import { fail, warnOfUnknownChildren, type Reading } from './reading.ts';

const SHAPE_TAGS = ['ellipse', 'capsule', 'point', 'polygon', 'polyline', 'text'] as const;

/** The shape that an object states, or `undefined` when it leaves that to its template or is a rectangle. */
export function readShape(reading: Reading, object: Element): Shape | undefined {
  warnOfUnknownChildren(reading, object, [...SHAPE_TAGS, 'properties']);
  for (const element of object.children.toReversed()) {
    const kind = SHAPE_TAGS.find((tag) => tag === element.tag);
    if (kind === 'polygon' || kind === 'polyline') return { kind, points: readPoints(reading, element) };
    if (kind === 'text') {
      return {
        kind,
        text: readText(reading, element, 'text', element.text),
        style: readStyle(reading, element),
      };
    }
    if (kind) return { kind };
  }
  return undefined;
}

function readPoints(reading: Reading, element: Element): Point[] {
  spend(reading.budget, 'shapeParts', element.children.length, element.at);
  const points = element.children.map((vertex) => ({
    x: readNumber(reading, vertex, 'x'),
    y: readNumber(reading, vertex, 'y'),
  }));
  for (const [pair] of readText(reading, element, 'points').matchAll(/\S+/g)) {
    spend(reading.budget, 'shapeParts', 1, element.at);
    const parts = pair.split(',', 3);
    const [x, y] = parts.map((value) => toNumber({ value, line: element.at.line }));
    if (x === undefined || y === undefined || parts.length > 2) {
      fail(
        reading,
        element,
        `the point ${quote(pair)} must be two numbers, like 8,12.5. Correct it in a text editor.`,
      );
      break;
    }
    points.push({ x, y });
  }
  return points;
}

function readStyle(reading: Reading, element: Element): TextStyle {
  return {
    fontFamily: readText(reading, element, 'fontfamily', 'sans-serif'),
    // Tiled writes -1 for a font whose size was given in points, and ignores it on reading.
    pixelSize: Math.max(0, readInteger(reading, element, 'pixelsize') ?? 0) || 16,
    color: readColor(reading, element, 'color') ?? { r: 0, g: 0, b: 0, a: 255 },
    wrap: readFlag(reading, element, 'wrap'),
    bold: readFlag(reading, element, 'bold'),
    italic: readFlag(reading, element, 'italic'),
    underline: readFlag(reading, element, 'underline'),
    strikeout: readFlag(reading, element, 'strikeout'),
    kerning: readFlag(reading, element, 'kerning', true),
    horizontalAlign: readChoice(reading, element, 'halign', ['left', 'center', 'right', 'justify']),
    verticalAlign: readChoice(reading, element, 'valign', ['top', 'center', 'bottom']),
  };
}
