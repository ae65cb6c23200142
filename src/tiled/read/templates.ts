// Reads an object's own attributes and applies its template.

import { ID_MASK } from '../gids.ts';
import { spend } from '../limits.ts';
import type { MapObject } from '../model.ts';
import { childOf, type Element } from '../parse/element.ts';
import { readBoolean, readClassName, readInteger, readNumber, readOpacity, readText } from './attributes.ts';
import { reportError, warnAboutUnknownChildren, type ReadContext, type TemplatedObject } from './context.ts';
import { readOwnProperties, withInherited } from './properties.ts';
import { readShape } from './shapes.ts';

const DEFAULT_OBJECT: Omit<MapObject, 'at' | 'id' | 'x' | 'y'> = {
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

export function readTemplatedObject(context: ReadContext, element: Element): TemplatedObject {
  spend(context.budget, 'shapeParts', 1, element.at);
  const root = context.documents.get(element);
  const template = root && readTemplate(context, root);
  const base = template?.object ?? DEFAULT_OBJECT;

  const width = readNumber(context, element, 'width');
  const height = readNumber(context, element, 'height');
  // Tiled overrides a template's width and height together, and only if both are above zero.
  const size = template && !(width > 0 && height > 0) ? base : { width, height };
  const gid = readInteger(context, element, 'gid', 0, 2 ** 32 - 1) ?? 0;
  const hasTile = (gid & ID_MASK) !== 0;
  const shape = readShape(context, element);

  const object: MapObject = {
    at: element.at,
    className: readClassName(context, element) || base.className,
    properties: withInherited(context, element.at, readOwnProperties(context, element), base.properties),
    id: readInteger(context, element, 'id', 0) ?? 0,
    name: readText(context, element, 'name', base.name),
    x: readNumber(context, element, 'x'),
    y: readNumber(context, element, 'y'),
    width: size.width,
    height: size.height,
    rotation: readNumber(context, element, 'rotation', base.rotation),
    visible: readBoolean(context, element, 'visible', base.visible),
    opacity: readOpacity(context, element, base.opacity),
    shape: hasTile ? { kind: 'tile', gid } : base.shape.kind === 'tile' ? base.shape : (shape ?? base.shape),
  };
  return { object, gidFrom: hasTile ? undefined : template?.gidFrom };
}

function readTemplate(context: ReadContext, root: Element): TemplatedObject | undefined {
  const { templates } = context;
  if (templates.has(root)) return templates.get(root);
  warnAboutUnknownChildren(context, root, ['tileset', 'object']);
  const element = childOf(root, 'object');
  if (!element) reportError(context, root, 'it holds no object. Save the template again in Tiled.');
  else if (readText(context, element, 'template') !== '') {
    reportError(
      context,
      element,
      'a template cannot be made from a template, or from itself. Detach the object in Tiled and save it as a template again.',
      'template',
    );
  }
  const template = element && { object: readTemplatedObject(context, element).object, gidFrom: element };
  templates.set(root, template);
  return template;
}
