import type { Layer, Point } from '../model.ts';
import { childrenOf, LAYER_TAGS, type Element } from '../parse/element.ts';
import { readChoice, readColor, readFlag, readNumber, readOpacity, readText } from './attributes.ts';
import { imageElementOf, readImage } from './images.ts';
import { readObject } from './objects.ts';
import type { Palette } from './palette.ts';
import { describe } from './properties.ts';
import { fail, warnOfUnknownChildren, type Reading } from './reading.ts';
import { readCells } from './tile-layer.ts';
import type { TilePlan } from './tile-plan.ts';

/** What is known of the whole map before its layers are read. */
export interface Survey {
  readonly palette: Palette;
  readonly plans: ReadonlyMap<Element, TilePlan>;
  readonly ids: ReadonlyMap<Element, number>;
}

export function readLayers(reading: Reading, survey: Survey, holder: Element): Layer[] {
  return holder.children
    .filter(({ tag }) => LAYER_TAGS.includes(tag))
    .map((element) => readLayer(reading, survey, element));
}

function readLayer(reading: Reading, survey: Survey, element: Element): Layer {
  const base = {
    ...describe(reading, element, 'layer'),
    id: survey.ids.get(element) ?? 0,
    name: readText(reading, element, 'name'),
    visible: readFlag(reading, element, 'visible', true),
    opacity: readOpacity(reading, element),
    tint: readColor(reading, element, 'tintcolor') ?? { r: 255, g: 255, b: 255, a: 255 },
    offset: readOffset(reading, element),
    parallax: {
      x: readNumber(reading, element, 'parallaxx', 1),
      y: readNumber(reading, element, 'parallaxy', 1),
    },
    blendMode: readText(reading, element, 'mode', 'normal'),
  };
  switch (element.tag) {
    case 'group':
      warnOfUnknownChildren(reading, element, ['properties', ...LAYER_TAGS]);
      return { ...base, kind: 'group', layers: readLayers(reading, survey, element) };
    case 'objectgroup':
      warnOfUnknownChildren(reading, element, ['properties', 'object']);
      return {
        ...base,
        kind: 'objects',
        drawOrder: readChoice(reading, element, 'draworder', ['topdown', 'index']),
        objects: childrenOf(element, 'object').map((object) => ({
          ...readObject(reading, survey.palette, object),
          id: survey.ids.get(object) ?? 0,
        })),
      };
    case 'imagelayer': {
      warnOfUnknownChildren(reading, element, ['properties', 'image']);
      const image = imageElementOf(element);
      return {
        ...base,
        kind: 'image',
        image: image && readImage(reading, image),
        repeatX: readFlag(reading, element, 'repeatx'),
        repeatY: readFlag(reading, element, 'repeaty'),
      };
    }
    default: {
      warnOfUnknownChildren(reading, element, ['properties', 'data']);
      const plan = isTileLayer(reading, element) ? survey.plans.get(element) : undefined;
      return { ...base, kind: 'tiles', ...readCells(reading, survey.palette.listed, plan) };
    }
  }
}

/** A JSON layer of an unknown type arrives as a tile layer. */
function isTileLayer(reading: Reading, element: Element): boolean {
  if (element.syntax === 'xml' || element.get('type')?.value === 'tilelayer') return true;
  fail(
    reading,
    element,
    '"type" must be one of tilelayer, objectgroup, imagelayer, group. Correct it in a text editor.',
    'type',
  );
  return false;
}

/** An image layer in TMX once kept its offset in `x` and `y`, and Tiled still reads it from there. */
function readOffset(reading: Reading, element: Element): Point {
  const isOld = element.tag === 'imagelayer' && element.syntax === 'xml' && !element.get('offsetx');
  return {
    x: readNumber(reading, element, isOld ? 'x' : 'offsetx'),
    y: readNumber(reading, element, isOld && !element.get('offsety') ? 'y' : 'offsety'),
  };
}
