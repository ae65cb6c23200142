// Writes small TMX files for tests, and loads games from memory.

import { PNG } from 'pngjs';
import { loadGame } from '../../src/content/load-game.ts';
import { newGame } from '../../src/content/start-options.ts';
import { parseInputText } from '../../src/game/input-text.ts';
import { playSteps, report } from '../../src/game/report.ts';
import { formatDiagnostic } from '../../src/tiled/index.ts';
import { LOW, WALL } from '../../src/world/terrain.ts';

/** Encodes a PNG. `colorAt` returns red, green, blue and optionally alpha. */
export function png(width, height, colorAt: (x: number, y: number) => number[] = () => [90, 160, 90]) {
  const image = new PNG({ width, height });
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) image.data.set([...colorAt(x, y), 255].slice(0, 4), 4 * (y * width + x));
  }
  return PNG.sync.write(image);
}

function attributes(values) {
  return Object.entries(values)
    .map(([name, value]) => ` ${name}="${String(value)}"`)
    .join('');
}

export function properties(values = {}) {
  const lines = Object.entries(values).map(([name, value]) => {
    if (typeof value === 'object') return `<property${attributes({ name, ...value })}/>`;
    const type = { boolean: 'bool', number: Number.isInteger(value) ? 'int' : 'float', string: 'string' }[
      typeof value
    ];
    return `<property${attributes({ name, type, value })}/>`;
  });
  return lines.length === 0 ? '' : `<properties>\n${lines.join('\n')}\n</properties>`;
}

export function object(objectAttributes, values = {}, innerXml = '') {
  return `<object${attributes(objectAttributes)}>${properties(values)}${innerXml}</object>`;
}

export function point(id, type, x, y, values = {}, name = '') {
  return object({ id, name, type, x, y }, values, '<point/>');
}

export function objects(list, extraAttributes = {}, values = {}) {
  return `<objectgroup${attributes({ name: 'objects', ...extraAttributes })}>${properties(values)}\n${list.join('\n')}\n</objectgroup>`;
}

/** Rows are lists of gids, or strings with a digit or a dot for each tile. */
export function layer(name, rows, values = {}, extraAttributes = {}) {
  const gids = rows.map((row) => (typeof row === 'string' ? row.replaceAll('.', '0').split('') : row));
  const size = { width: gids[0].length, height: gids.length };
  return `<layer${attributes({ name, ...size, ...extraAttributes })}>${properties(values)}<data encoding="csv">\n${gids.join(',\n')}\n</data></layer>`;
}

export function tile(id, values = {}, shapes = []) {
  return `<tile id="${id}">${properties(values)}${shapes.length > 0 ? objects(shapes) : ''}</tile>`;
}

export function tileset(tiles = [], { image = 'tiles.png', ...extraAttributes } = {}) {
  const merged = { firstgid: 1, name: 'tiles', tilewidth: 16, tileheight: 16, ...extraAttributes };
  return `<tileset${attributes(merged)}><image source="${image}"/>\n${tiles.join('\n')}</tileset>`;
}

export function tmx(width, height, parts, extraAttributes = {}) {
  const merged = {
    version: '1.8',
    orientation: 'orthogonal',
    width,
    height,
    tilewidth: 16,
    tileheight: 16,
    ...extraAttributes,
  };
  return `<?xml version="1.0" encoding="UTF-8"?>\n<map${attributes(merged)}>\n${parts.join('\n')}\n</map>\n`;
}

export const TILES = png(64, 64);

/** Loads a game from files in memory. It starts on map.tmx unless game.json sets `start`. */
export async function load(files, options = {}) {
  const table = new Map<string, string | Uint8Array>(Object.entries({ 'tiles.png': TILES, ...files }));
  const { content, diagnostics } = await loadGame(
    {
      read(path) {
        const found = table.get(path);
        const bytes = typeof found === 'string' ? new TextEncoder().encode(found) : found;
        return Promise.resolve(bytes && { path, bytes });
      },
      list(folder) {
        const prefix = folder === '' ? '' : `${folder}/`;
        const inside = [...table.keys()].filter((path) => path.startsWith(prefix));
        return Promise.resolve([
          ...new Set(inside.map((path) => /^[^/]*\/?/.exec(path.slice(prefix.length))[0])),
        ]);
      },
    },
    {
      map: files['game.json']?.includes('start') || !table.has('map.tmx') ? undefined : 'map.tmx',
      ...options,
    },
  );
  const messages = diagnostics.map(formatDiagnostic);
  const requireContent = () => {
    if (!content) throw new Error(messages.join('\n'));
    return content;
  };
  return {
    content,
    messages,
    run(input = '') {
      const game = newGame(requireContent(), 1);
      const log = [];
      playSteps(game, parseInputText(input), log);
      return report(game, log);
    },
    /** Returns the start map's cells as rows of text, with # for a wall and ~ for a low obstacle. */
    cells() {
      const { columns, rows, flags } = requireContent().data.levels.get(content.data.start).terrain;
      const mark = (flag) => (flag & WALL ? '#' : flag & LOW ? '~' : '.');
      return Array.from({ length: rows }, (_, y) =>
        Array.from(flags.subarray(y * columns, (y + 1) * columns), mark).join(''),
      );
    },
  };
}
