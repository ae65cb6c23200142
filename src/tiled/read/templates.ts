import { ID_MASK } from '../gids.ts';
import { spend } from '../limits.ts';
import type { MapObject } from '../model.ts';
import { childOf, type Element } from '../parse/element.ts';
import { readClassName, readFlag, readInteger, readNumber, readOpacity, readText } from './attributes.ts';
import { inherit, readProperties } from './properties.ts';
import { fail, warnOfUnknownChildren, type Reading } from './reading.ts';
import { readShape } from './shapes.ts';

/** An object with its template applied, but nothing yet from its tile or class. */
export interface Draft {
  readonly object: MapObject;
  /** The template's own object, when the gid is from there and so counts in the template's tileset. */
  readonly gidFrom: Element | undefined;
}

const BLANK: Omit<MapObject, 'at' | 'id' | 'x' | 'y'> = {
  className: '',
  properties: [],
  name: '',
  width: 0,
  height: 0,
  rotation: 0,
  visible: true,
  opacity: 1,
  shape: { kind: 'rectangle' },
};

/** By the template's root element, so that a template is read once however many instances it has. */
const templates = new WeakMap<Element, Draft | undefined>();

export function draftObject(reading: Reading, element: Element): Draft {
  spend(reading.budget, 'shapeParts', 1, element.at);
  const root = reading.documents.get(element);
  const template = root && readTemplate(reading, root);
  const base = template?.object ?? BLANK;

  const width = readNumber(reading, element, 'width');
  const height = readNumber(reading, element, 'height');
  // Tiled overrides a template's size as a whole, and only with one that has an area.
  const size = template && !(width > 0 && height > 0) ? base : { width, height };
  const gid = readInteger(reading, element, 'gid', 0, 2 ** 32 - 1) ?? 0;
  const hasTile = (gid & ID_MASK) !== 0;
  const shape = readShape(reading, element);

  const object: MapObject = {
    at: element.at,
    className: readClassName(reading, element) || base.className,
    properties: inherit(reading, element.at, readProperties(reading, element), base.properties),
    id: readInteger(reading, element, 'id', 0) ?? 0,
    name: readText(reading, element, 'name', base.name),
    x: readNumber(reading, element, 'x'),
    y: readNumber(reading, element, 'y'),
    width: size.width,
    height: size.height,
    rotation: readNumber(reading, element, 'rotation', base.rotation),
    visible: readFlag(reading, element, 'visible', base.visible),
    opacity: readOpacity(reading, element, base.opacity),
    shape: hasTile ? { kind: 'tile', gid } : base.shape.kind === 'tile' ? base.shape : (shape ?? base.shape),
  };
  return { object, gidFrom: hasTile ? undefined : template?.gidFrom };
}

function readTemplate(reading: Reading, root: Element): Draft | undefined {
  if (templates.has(root)) return templates.get(root);
  warnOfUnknownChildren(reading, root, ['tileset', 'object']);
  const element = childOf(root, 'object');
  if (!element) fail(reading, root, 'it holds no object. Save the template again in Tiled.');
  else if (readText(reading, element, 'template') !== '') {
    fail(
      reading,
      element,
      'a template cannot be made from a template, or from itself. Detach the object in Tiled and save it as a template again.',
      'template',
    );
  }
  const template = element && { object: draftObject(reading, element).object, gidFrom: element };
  templates.set(root, template);
  return template;
}
