// Reads very large or hostile maps, and prints one line of JSON for each with its CPU time and messages.
//   node --max-old-space-size=512 --import tsx test/long/extremes.ts loads|refusals

import { readFileSync } from 'node:fs';
import { constants, deflateRawSync, deflateSync, gzipSync } from 'node:zlib';
import { readMap } from '../../src/tiled/index.ts';

type Part = string | Buffer;
type Files = Record<string, Part[]>;

const SIDE = 2048;
const LAYERS = 3;
const MB = 2 ** 20;
const png = readFileSync(new URL('../fixtures/tiled/art/sheet.png', import.meta.url));

const repeat = (part: Part, count: number) => Buffer.alloc(Buffer.byteLength(part) * count, part);
const times = <T>(count: number, make: (i: number) => T) => Array.from({ length: count }, (_, i) => make(i));
const base64 = (bytes: Buffer) => Buffer.from(bytes.toString('base64'), 'latin1');

const tmx = (body: Part[], size = `width="${SIDE}" height="${SIDE}"`): Files => ({
  map: [
    `<map ${size} tilewidth="16" tileheight="16">\n`,
    '<tileset firstgid="1" tilewidth="1" tileheight="1"><image source="sheet.png"/></tileset>\n',
    ...body,
    '</map>',
  ],
});
const tmj = (layers: Part[]): Files => ({
  map: [
    `{"type":"map","width":${SIDE},"height":${SIDE},"tilewidth":16,"tileheight":16,`,
    '"tilesets":[{"firstgid":1,"tilewidth":1,"tileheight":1,"image":"sheet.png"}],"layers":[',
    ...layers,
    ']}',
  ],
});
const layer = (attributes: string, data: Part) => [
  `<layer name="a"><data ${attributes}>`,
  data,
  '</data></layer>\n',
];
const compressedLayer = (compression: string, bytes: Buffer) =>
  layer(`encoding="base64" compression="${compression}"`, base64(bytes));
const repeatLayer = (parts: Part[], count = LAYERS) => times(count, () => parts).flat();

const ROW = times(SIDE, (x) => 1 + ((x * x * 31 + x) % 2048));
const cells = () => repeat(Buffer.from(Uint32Array.from(ROW).buffer), SIDE);
const numbers = (gap: string) => repeat(`${ROW.join(gap)},\n`, SIDE).subarray(0, -2);

/**
 * Builds a Zstandard frame, since Node 20 has no compressor. A buffer becomes an uncompressed block, and a
 * number becomes a run of that many zeros.
 */
function zstdFrame(header: number[], blocks: (Buffer | number)[]) {
  const parts = blocks.flatMap((block, i) => {
    const isRun = typeof block === 'number';
    const start = Buffer.alloc(3);
    start.writeUIntLE(
      (isRun ? block : block.length) * 8 + (isRun ? 2 : 0) + (i === blocks.length - 1 ? 1 : 0),
      0,
      3,
    );
    return [start, isRun ? Buffer.alloc(1) : block];
  });
  return Buffer.concat([Buffer.from([0x28, 0xb5, 0x2f, 0xfd, ...header]), ...parts]);
}
const zstdOfCells = (header: number[]) => zstdFrame(header, Array(128).fill(cells().subarray(0, MB / 8)));
const WINDOW_2_MB = [0, 11 << 3];
const WINDOW_1920_MB = [0, (20 << 3) | 7];

/** One block of nine bytes that asks for 98,047 matches of 65,539 bytes each. */
const ENDLESS_MATCHES = Buffer.from('28b52ffd0058' + '4d0000' + '00ffffff5400003401', 'hex');

/** Returns deflate data for 4 GB of zeros. */
const deflateBomb = (header: string) =>
  Buffer.concat([
    Buffer.from(header, 'hex'),
    repeat(deflateRawSync(Buffer.alloc(MB), { finishFlush: constants.Z_FULL_FLUSH }), 4096),
    Buffer.from('03000000000000000000', 'hex'),
  ]);

const chunk = (x: number, y: number, data: string, side = 1) =>
  `<chunk x="${x}" y="${y}" width="${side}" height="${side}">${data}</chunk>\n`;
const withClasses = (count: number, members: (i: number) => string[]): Files => ({
  ...tmx([], 'class="c0" width="1" height="1"'),
  project: [
    JSON.stringify({
      propertyTypes: times(count, (i) => ({
        name: `c${i}`,
        type: 'class',
        members: members(i).map((propertyType, n) => ({
          name: `m${n}`,
          type: 'class',
          propertyType,
          value: {},
        })),
      })),
    }),
  ],
});

const LOADS: Record<string, () => Files> = {
  csv: () => tmx(repeatLayer(layer('encoding="csv"', numbers(',')))),
  'XML tiles': () =>
    tmx(repeatLayer(layer('', repeat(ROW.map((gid) => `   <tile gid="${gid}"/>\n`).join(''), SIDE)))),
  'JSON array': () => tmj(repeatLayer(['{"type":"tilelayer","data":[', numbers(', '), ']},'])),
  base64: () => tmx(repeatLayer(layer('encoding="base64"', base64(cells())))),
  'JSON base64': () =>
    tmj(repeatLayer(['{"type":"tilelayer","encoding":"base64","data":"', base64(cells()), '"},'])),
  zlib: () => tmx(repeatLayer(compressedLayer('zlib', deflateSync(cells(), { level: 1 })))),
  gzip: () => tmx(repeatLayer(compressedLayer('gzip', gzipSync(cells(), { level: 1 })))),
  zstd: () => tmx(repeatLayer(compressedLayer('zstd', zstdOfCells(WINDOW_2_MB)))),
  'infinite zlib': () => {
    const data = deflateSync(cells().subarray(0, 1024)).toString('base64');
    const chunks = times(128 * 128, (i) => chunk((i % 128) * 16 - 1024, (i >> 7) * 16, data, 16));
    return tmx(repeatLayer(layer('encoding="base64" compression="zlib"', chunks.join(''))), 'infinite="1"');
  },
};

const REFUSALS: Record<string, () => Files> = {
  'huge map': () => tmx([], 'width="100000" height="100000"'),
  'many layers': () => tmx(repeatLayer(compressedLayer('zlib', deflateSync(Buffer.alloc(16 * MB))), 17)),
  'many groups': () => tmx([repeat('<objectgroup/>\n', 20_000)]),
  'far chunks': () => tmx(layer('encoding="csv"', chunk(0, 0, '1') + chunk(2e9, -2e9, '1')), 'infinite="1"'),
  'far layers': () =>
    tmx(
      [0, 1e6].flatMap((x) => layer('encoding="csv"', chunk(x, 0, '1'))),
      'infinite="1"',
    ),
  'zlib bomb': () => tmx(repeatLayer(compressedLayer('zlib', deflateBomb('789c')))),
  'gzip bomb': () => tmx(repeatLayer(compressedLayer('gzip', deflateBomb('1f8b0800000000000003')))),
  'zstd bomb': () =>
    tmx(repeatLayer(compressedLayer('zstd', zstdFrame(WINDOW_2_MB, Array(32_768).fill(MB / 8))))),
  'zstd huge window': () => tmx(compressedLayer('zstd', zstdFrame(WINDOW_1920_MB, Array(200).fill(MB / 8)))),
  'zstd huge size': () =>
    tmx(compressedLayer('zstd', zstdFrame([0xa0, 0, 0, 0, 0x7f], Array(200).fill(MB / 8)))),
  'zstd tiny blocks': () => tmx(compressedLayer('zstd', zstdFrame(WINDOW_1920_MB, Array(100_000).fill(1)))),
  'zstd endless matches': () => tmx(compressedLayer('zstd', ENDLESS_MATCHES)),
  'long csv': () => tmx(layer('encoding="csv"', repeat('1,', 20 * MB))),
  'deep XML': () => tmx([repeat('<group>', 1e6)]),
  'deep JSON': () => tmj([repeat('{"type":"group","layers":[', 1e5)]),
  'many XML objects': () => tmx(['<objectgroup>', repeat('<object x="1"/>\n', 1e6), '</objectgroup>']),
  'many JSON objects': () => tmj([repeat('{},', 3e6)]),
  'many JSON values': () => tmj([repeat('1,', 1e7)]),
  'long line': () => tmx([repeat(' ', 20 * MB), '<']),
  'long text': () => tmj(['"', repeat('\\n', 10 * MB), '"']),
  'many tiles': () =>
    tmx([
      repeat(
        '<tileset firstgid="1" tilewidth="1" tileheight="1"><image source="sheet.png"/></tileset>',
        1000,
      ),
    ]),
  'many points': () =>
    tmx([
      '<objectgroup>',
      repeat(`<object><polygon points="${'0,0 '.repeat(1000)}"/></object>\n`, 2000),
      '</objectgroup>',
    ]),
  'recursive class': () => withClasses(2, (i) => [`c${1 - i}`]),
  'doubling classes': () => withClasses(60, (i) => [`c${i + 1}`, `c${i + 1}`]),
  'chain of classes': () => withClasses(20_000, (i) => [`c${i + 1}`]),
  'huge file': () => ({ map: [Buffer.alloc(401 * MB)] }),
};

for (const [name, make] of Object.entries(process.argv[2] === 'loads' ? LOADS : REFUSALS)) {
  const files = new Map<string, Buffer>([['sheet.png', png]]);
  for (const [path, parts] of Object.entries(make())) {
    const buffers = parts.map((part) => (typeof part === 'string' ? Buffer.from(part) : part));
    files.set(path, buffers.length === 1 ? buffers[0] : Buffer.concat(buffers));
  }
  const before = process.cpuUsage();
  const { map, diagnostics } = await readMap(
    'map',
    (path) => files.get(path),
    files.has('project') ? { project: 'project' } : {},
  );
  const { user, system } = process.cpuUsage(before);
  const isFull = map?.layers.map(
    (loaded) => loaded.kind === 'tiles' && loaded.gids.length === SIDE ** 2 && loaded.gids.at(-1) !== 0,
  );
  const result = {
    name,
    cpuSeconds: Math.round((user + system) / 1e4) / 100,
    fullLayers: isFull?.filter(Boolean).length,
  };
  console.log(JSON.stringify({ ...result, messages: diagnostics.map(({ message }) => message) }));
}
