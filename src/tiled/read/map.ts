// The reader's main entry point, which turns a map file into a `TiledMap`.

import { hasError, type Diagnostic } from '../../diagnostics/diagnostic.ts';
import type { Layer, ReadFile, TileBounds, TiledMap } from '../model.ts';
import { LAYER_TAGS, type Element } from '../parse/element.ts';
import { resolvePath } from '../paths.ts';
import { diagnosticOf, quote } from '../report.ts';
import { readBoolean, readChoice, readColor, readNumber, readText, requireInteger } from './attributes.ts';
import { NO_TILES, tileCountOf, unionOf } from './bounds.ts';
import {
  createReadContext,
  reportError,
  reportWarning,
  warnAboutUnknownChildren,
  type ReadContext,
} from './context.ts';
import { recordDecoders } from './decoders.ts';
import { openDocument, openReferences } from './documents.ts';
import { assignIds } from './ids.ts';
import { readLayers } from './layers.ts';
import { openProject } from './project.ts';
import { readDescribed } from './properties.ts';
import { loadZstdIfUsed } from './tile-data.ts';
import { planTileLayers } from './tile-plan.ts';
import { readTilesetTable } from './tileset-table.ts';

/**
 * Reads a map with its tilesets, templates and images. Bad input produces diagnostics and never an exception.
 * `map` is `undefined` if any diagnostic is an error. `project` is the .tiled-project that holds class defaults.
 */
export async function readMap(
  path: string,
  read: ReadFile,
  options: { readonly project?: string | undefined } = {},
): Promise<{ map: TiledMap | undefined; diagnostics: Diagnostic[] }> {
  const context = createReadContext();
  const { diagnostics } = context;
  try {
    const file = resolvePath('', path);
    const root = await openDocument(context, read, {
      kind: 'map',
      path: file,
      from: { file, line: 1 },
      what: 'the map',
    });
    if (!root) return { map: undefined, diagnostics };
    checkMapHeader(context, root);
    if (options.project !== undefined) await openProject(context, read, resolvePath('', options.project));
    await openReferences(context, read, root);
    await loadZstdIfUsed(context, root);
    const map = buildMap(context, root);
    if (map) recordDecoders(context, map);
    return { map: hasError(diagnostics) ? undefined : map, diagnostics };
  } catch (thrown) {
    return { map: undefined, diagnostics: [...diagnostics, diagnosticOf(thrown)] };
  }
}

function checkMapHeader(context: ReadContext, root: Element): void {
  const orientation = readText(context, root, 'orientation', 'orthogonal');
  if (orientation.toLowerCase() !== 'orthogonal') {
    const message = `its orientation is ${quote(orientation)}, and only orthogonal maps (a square grid) can be played. Make the map again with Orientation set to Orthogonal.`;
    reportError(context, root, message, 'orientation');
  }
  const version = readText(context, root, 'version');
  const [major = 0, minor = 0] = version.split('.', 2).map(Number);
  if (major > 1 || (major === 1 && minor > 12)) {
    const message = `its format is ${quote(version)}, so anything that Tiled added after 1.12 is ignored. Check that it looks as it does in Tiled.`;
    reportWarning(context, root, message, 'version');
  }
  warnAboutUnknownChildren(context, root, ['properties', 'tileset', 'editorsettings', ...LAYER_TAGS]);
}

function buildMap(context: ReadContext, root: Element): TiledMap | undefined {
  const infinite = readBoolean(context, root, 'infinite');
  const [tileWidth = 1, tileHeight = 1] = ['tilewidth', 'tileheight'].map((name) =>
    requireInteger(context, root, name, 1),
  );
  const [width, height] = ['width', 'height'].map((name) =>
    infinite ? 0 : requireInteger(context, root, name, 1),
  );
  if (width === undefined || height === undefined) return undefined;
  const size = infinite ? undefined : { x: 0, y: 0, width, height };

  const plans = planTileLayers(context, root, size);
  const described = readDescribed(context, root, 'map');
  const table = readTilesetTable(context, root);
  const layers = readLayers(context, { table, plans, ids: assignIds(context, root) }, root);
  const painted = boundsOfLayers(layers);
  return {
    ...described,
    // Tiled draws an infinite map that has no tiles as a map of 1×1 tiles.
    bounds: size ?? (tileCountOf(painted) > 0 ? painted : { x: 0, y: 0, width: 1, height: 1 }),
    infinite,
    tileWidth,
    tileHeight,
    renderOrder: readChoice(context, root, 'renderorder', ['right-down', 'right-up', 'left-down', 'left-up']),
    backgroundColor: readColor(context, root, 'backgroundcolor'),
    parallaxOrigin: {
      x: readNumber(context, root, 'parallaxoriginx'),
      y: readNumber(context, root, 'parallaxoriginy'),
    },
    tilesets: [...table.listed, ...table.fromTemplates].flatMap(({ loaded }) => loaded?.tileset ?? []),
    layers,
  };
}

function boundsOfLayers(layers: readonly Layer[]): TileBounds {
  return layers
    .map((layer) =>
      layer.kind === 'tiles'
        ? layer.bounds
        : layer.kind === 'group'
          ? boundsOfLayers(layer.layers)
          : NO_TILES,
    )
    .reduce(unionOf, NO_TILES);
}
