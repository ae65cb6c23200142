import { hasError, type Diagnostic } from '../../diagnostics/diagnostic.ts';
import type { Layer, ReadFile, TileBounds, TiledMap } from '../model.ts';
import { LAYER_TAGS, type Element } from '../parse/element.ts';
import { resolvePath } from '../paths.ts';
import { diagnosticOf, quote } from '../report.ts';
import { readChoice, readColor, readFlag, readNumber, readText, requireInteger } from './attributes.ts';
import { areaOf, NO_TILES, unite } from './bounds.ts';
import { openDocument, openReferences } from './documents.ts';
import { assignIds } from './ids.ts';
import { readLayers } from './layers.ts';
import { readPalette } from './palette.ts';
import { openProject } from './project.ts';
import { describe } from './properties.ts';
import { createReading, fail, warn, warnOfUnknownChildren, type Reading } from './reading.ts';
import { planTileLayers } from './tile-plan.ts';

/**
 * Reads a map with its tilesets, templates and images. Bad input gives diagnostics, never an exception,
 * and `map` is `undefined` if any of them is an error. `project` is the .tiled-project that holds class defaults.
 */
export async function readMap(
  path: string,
  read: ReadFile,
  options: { readonly project?: string | undefined } = {},
): Promise<{ map: TiledMap | undefined; diagnostics: Diagnostic[] }> {
  const reading = createReading();
  const { diagnostics } = reading;
  try {
    const file = resolvePath('', path);
    const root = await openDocument(reading, read, {
      kind: 'map',
      path: file,
      from: { file, line: 1 },
      what: 'the map',
    });
    if (!root) return { map: undefined, diagnostics };
    checkKind(reading, root);
    if (options.project !== undefined) await openProject(reading, read, resolvePath('', options.project));
    await openReferences(reading, read, root);
    const map = buildMap(reading, root);
    return { map: hasError(diagnostics) ? undefined : map, diagnostics };
  } catch (thrown) {
    return { map: undefined, diagnostics: [...diagnostics, diagnosticOf(thrown)] };
  }
}

function checkKind(reading: Reading, root: Element): void {
  const orientation = readText(reading, root, 'orientation', 'orthogonal');
  if (orientation.toLowerCase() !== 'orthogonal') {
    const message = `its orientation is ${quote(orientation)}, and only orthogonal maps (a square grid) can be played. Make the map again with Orientation set to Orthogonal.`;
    fail(reading, root, message, 'orientation');
  }
  const version = readText(reading, root, 'version');
  const [major = 0, minor = 0] = version.split('.', 2).map(Number);
  if (major > 1 || (major === 1 && minor > 12)) {
    const message = `its format is ${quote(version)}, so anything that Tiled added after 1.12 is ignored. Check that it looks as it does in Tiled.`;
    warn(reading, root, message, 'version');
  }
  warnOfUnknownChildren(reading, root, ['properties', 'tileset', 'editorsettings', ...LAYER_TAGS]);
}

function buildMap(reading: Reading, root: Element): TiledMap | undefined {
  const infinite = readFlag(reading, root, 'infinite');
  const [tileWidth = 1, tileHeight = 1] = ['tilewidth', 'tileheight'].map((name) =>
    requireInteger(reading, root, name, 1),
  );
  const [width, height] = ['width', 'height'].map((name) =>
    infinite ? 0 : requireInteger(reading, root, name, 1),
  );
  if (width === undefined || height === undefined) return undefined;
  const size = infinite ? undefined : { x: 0, y: 0, width, height };

  const plans = planTileLayers(reading, root, size);
  const described = describe(reading, root, 'map');
  const palette = readPalette(reading, root);
  const layers = readLayers(reading, { palette, plans, ids: assignIds(reading, root) }, root);
  const painted = spanOf(layers);
  return {
    ...described,
    // Tiled draws an infinite map that has no tiles as one empty cell.
    bounds: size ?? (areaOf(painted) > 0 ? painted : { x: 0, y: 0, width: 1, height: 1 }),
    infinite,
    tileWidth,
    tileHeight,
    renderOrder: readChoice(reading, root, 'renderorder', ['right-down', 'right-up', 'left-down', 'left-up']),
    backgroundColor: readColor(reading, root, 'backgroundcolor'),
    parallaxOrigin: {
      x: readNumber(reading, root, 'parallaxoriginx'),
      y: readNumber(reading, root, 'parallaxoriginy'),
    },
    tilesets: [...palette.listed, ...palette.borrowed].flatMap(({ loaded }) => loaded?.tileset ?? []),
    layers,
  };
}

function spanOf(layers: readonly Layer[]): TileBounds {
  return layers
    .map((layer) =>
      layer.kind === 'tiles' ? layer.bounds : layer.kind === 'group' ? spanOf(layer.layers) : NO_TILES,
    )
    .reduce(unite, NO_TILES);
}
