// Tests that each of Aseprite's export options gives the frames that Aseprite itself shows.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { exportSheet, loadExport } from '../support/aseprite-export.ts';

/** "idle_up" lies inside "idle", frame 2 has no tag, and "hit 1" ends as a frame's name does. */
const TAGS = [
  ['idle', 0, 1],
  ['idle_up', 0, 0],
  ['walk', 3, 5],
  ['hit 1', 6, 6],
  ['attack', 7, 8],
];
const clipsOf = ({ shown }) => [
  shown('idle'),
  shown('idle', 'up'),
  shown('run'),
  shown('hurt'),
  shown('attack'),
];
const CLIPS = ['0 1', '0', '3 4 5', '6', '7 8'];

test('any mix of Split Tags, Split Layers, Ignore Empty, padding and format shows the same', async () => {
  const anyOptions = fc.record({
    splitTags: fc.boolean(),
    hash: fc.boolean(),
    padding: fc.nat(3),
    layers: fc.constantFrom([undefined], ['shadow', 'body'], ['Layer 1', 'Layer 1 (copy)', 'walk']),
    listsLayers: fc.boolean(),
    emptyLayers: fc.array(fc.integer({ min: 0, max: 4 }), { minLength: 9, maxLength: 9 }),
  });
  await fc.assert(
    fc.asyncProperty(anyOptions, async ({ emptyLayers, listsLayers, ...options }) => {
      const { layers } = options;
      const isDropped = (frame, layer) => frame === 2 || (layers.length > 1 && emptyLayers[frame] === layer);
      const meta = listsLayers ? { layers: layers.map((name = 'Layer') => ({ name })) } : {};
      const loaded = await loadExport(exportSheet(9, TAGS, { ...options, isDropped, meta }));
      expect([clipsOf(loaded), loaded.messages]).toEqual([CLIPS, []]);
      for (const [n, frame] of loaded.sprite.clips.run.down.frames.entries()) {
        const drawn = [...layers.keys()].filter((layer) => !isDropped(3 + n, layer));
        expect(loaded.cellsOf(frame)).toMatchObject(
          drawn.map((layerIndex) => ({ frame: 3 + n, layerIndex })),
        );
        expect([frame.left, frame.width]).toEqual([drawn[0], 8 - 2 * drawn[0]]);
      }
    }),
    { seed: 1, numRuns: 80 },
  );
});

test('Inner Padding is taken off each frame', async () => {
  const { sprite } = await loadExport(exportSheet(2, [], { padding: 3 }));
  expect(sprite.clips.run.down.frames[1]).toMatchObject({
    x: 19,
    y: 3,
    width: 8,
    height: 8,
    left: 0,
    top: 0,
  });
});

test.each([
  ['{frame}', { name: ({ frame }) => String(frame), hash: true, isDropped: (frame) => frame === 2 }],
  ['{frame1}', { name: ({ frame }) => `hero ${frame + 1}.aseprite` }],
  ['{frame001}', { name: ({ frame }) => `hero_00${frame + 1}` }],
  ['{frame100}', { name: ({ frame }) => `hero${frame + 100}` }],
  ['{title}', { name: () => 'hero' }],
  ['{tag}_{frame}', { name: ({ tag, frame }) => `${tag}_${frame}`, splitTags: true }],
  [
    '{layer}-{frame}',
    {
      name: ({ layer, frame }) => `${layer}-${frame}`,
      layers: ['a', 'b'],
      meta: { layers: [{ name: 'a' }, { name: 'b' }] },
    },
  ],
  ['of another program', { name: ({ frame }) => `shot ${frame * 10}`, meta: { app: 'packer' } }],
])('the Item Filename %s', async (_, options) => {
  const loaded = await loadExport(exportSheet(9, TAGS, options));
  expect([clipsOf(loaded), loaded.messages]).toEqual([CLIPS, []]);
});

test('layers that cannot be told from their names get a warning', async () => {
  const options = { name: ({ layer, frame }) => `${layer}-${frame}`, layers: ['a', 'b'] };
  expect((await loadExport(exportSheet(9, TAGS, options))).messages).toEqual([
    expect.stringMatching(/^hero.json:\d+: warning: The frame numbers start again at "b-0".*Split Layers/),
  ]);
});

describe('a sheet of several drawings', () => {
  const name = ({ frame }) => (frame < 3 ? `a ${frame}.aseprite` : `b ${frame - 3}.aseprite`);

  test('with one tag each shows each drawing', async () => {
    const { shown, messages } = await loadExport(
      exportSheet(
        5,
        [
          ['walk', 0, 2],
          ['idle', 0, 1],
        ],
        { name },
      ),
    );
    expect([shown('run'), shown('idle'), messages]).toEqual(['0 1 2', '3 4', []]);
  });

  test('with more tags gets a warning', async () => {
    const tags = [
      ['walk', 0, 1],
      ['hurt', 2, 2],
      ['idle', 0, 1],
    ];
    expect((await loadExport(exportSheet(5, tags, { name }))).messages).toEqual([
      expect.stringMatching(
        /warning: The frame numbers start again at "b 0.aseprite".*one drawing to a sheet/,
      ),
    ]);
  });
});

test('tags in any order count the cells of a sheet whose frames have no numbers', async () => {
  const { shown } = await loadExport(
    exportSheet(
      2,
      [
        ['walk', 1, 1],
        ['idle', 0, 0],
      ],
      { name: () => '' },
    ),
  );
  expect([shown('idle'), shown('run')]).toEqual(['0', '1']);
});

describe('Ignore Empty', () => {
  const dropping = (dropped, tags, meta) =>
    loadExport(exportSheet(5, tags, { isDropped: (frame) => frame === dropped, meta }));

  test('of the first frame does not move the tags', async () => {
    const { shown, messages } = await dropping(0, [
      ['idle', 1, 1],
      ['walk', 2, 2],
    ]);
    expect([shown('idle'), shown('run'), messages]).toEqual(['1', '2', []]);
  });

  test.each([0, 1])("of a tag's frame %i is named in a warning", async (dropped) => {
    const { shown, messages } = await dropping(dropped, [
      ['idle', 0, 2],
      ['walk', 3, 4],
    ]);
    expect([shown('idle'), shown('run')]).toEqual([`${1 - dropped} 2`, '3 4']);
    expect(messages).toEqual([
      expect.stringMatching(/warning: The tag "idle" has 3 frames, .* only 2 .*Ignore Empty/),
    ]);
  });

  test.each([
    ['1.2.34.1-x64', 2],
    ['1.3-beta14', 2],
    ['1.2.9', 2],
    ['1.2.35', 3],
    ['1.3-beta15', 3],
    ['1.3.14.4', 3],
  ])('in version %s left the walk at %i', async (version, from) => {
    const { shown, messages } = await dropping(1, [['walk', from, from + 1]], { version });
    expect([shown('run'), messages]).toEqual(['3 4', []]);
  });
});

describe('Split Layers', () => {
  const layered = (layers, tags = [['idle', 0, 1]]) =>
    loadExport(exportSheet(2, tags, { layers: layers.map(({ name }) => name), meta: { layers } }));

  test("keeps each layer's blend mode and each cel's z-index", async () => {
    const { sprite, cellsOf } = await layered([
      { name: 'sword', cels: [{ frame: 1, zIndex: 1 }] },
      { name: 'body', blendMode: 'multiply' },
    ]);
    const orders = sprite.clips.idle.down.frames.map((frame) =>
      cellsOf(frame).map(({ layerIndex }) => layerIndex),
    );
    expect(orders).toEqual([
      [0, 1],
      [1, 0],
    ]);
    expect(sprite.picture.assembly.parts[1]).toMatchObject({ blend: 'multiply', to: { x: 1, y: 1 } });
  });

  test('is named when a blend mode is lost', async () => {
    expect((await layered([{ name: 'body' }, { name: 'shade', blendMode: 'subtract' }])).messages).toEqual([
      expect.stringMatching(/warning: The layer "shade" .* subtract.* without Split Layers/),
    ]);
  });

  test.each([
    [
      ['idle', 'run'],
      [[1], [1]],
    ],
    [
      ['back', 'front'],
      [
        [0, 1],
        [0, 1],
      ],
    ],
  ])('with no tags and the layers %j, walks with %j', async (names, layers) => {
    const { sprite, cellsOf, messages } = await layered(
      names.map((name) => ({ name })),
      [],
    );
    const walk = sprite.clips.run.down.frames.map((frame) =>
      cellsOf(frame).map(({ layerIndex }) => layerIndex),
    );
    expect([walk, messages]).toEqual([layers, []]);
  });
});

test('Split Tags names the clips even when the list of tags is turned off', async () => {
  const { shown } = await loadExport(exportSheet(9, TAGS, { splitTags: true, meta: { frameTags: [] } }));
  expect([shown('idle'), shown('run'), shown('attack')]).toEqual(['0 1', '3 4 5', '7 8']);
});

describe('Repeat', () => {
  test.each([
    ['forward', '2', '1 2 3 1 2 3'],
    ['reverse', '2', '3 2 1 3 2 1'],
    ['pingpong', '1', '1 2 3'],
    ['pingpong', '2', '1 2 3 2 1'],
    ['pingpong_reverse', '3', '3 2 1 2 3 2 1'],
    ['pingpong_reverse', undefined, '3 2 1 2'],
    ['forward', '0', '1 2 3'],
  ])('%s, %s times, plays %s', async (direction, repeat, frames) => {
    const { shown } = await loadExport(
      exportSheet(4, [
        ['idle', 0, 0],
        ['hurt', 1, 3, { direction, repeat }],
      ]),
    );
    expect(shown('hurt')).toBe(frames);
  });

  test('does not break the loop of a walk', async () => {
    const { shown } = await loadExport(
      exportSheet(3, [['walk', 0, 2, { direction: 'pingpong', repeat: '2' }]]),
    );
    expect(shown('run')).toBe('0 1 2 1');
  });

  test('of a tag inside a clip plays that part again', async () => {
    const { shown, messages } = await loadExport(
      exportSheet(4, [
        ['die', 0, 3],
        ['spin', 1, 2, { repeat: '3' }],
      ]),
    );
    expect([shown('defeated'), messages]).toEqual(['0 1 2 1 2 1 2 3', []]);
  });

  test('has a limit', async () => {
    const { sprite } = await loadExport(exportSheet(3, [['die', 0, 2, { repeat: '65535' }]]));
    expect(sprite.clips.defeated.down.frames).toHaveLength(2000);
  });
});

describe("a slice's pivot", () => {
  const keys = [
    { frame: 0, bounds: { x: 1, y: 2, w: 4, h: 4 }, pivot: { x: 2, y: 4 } },
    { frame: 2, bounds: { x: 3, y: 1, w: 4, h: 4 }, pivot: { x: 2, y: 4 } },
  ];
  const sliced = (names, entry) =>
    loadExport(exportSheet(4, [], { meta: { slices: names.map((name) => ({ name, keys })) } }), entry);

  test.each([[['Slice 1']], [['hand', 'Feet']], [['pivot']], [['hero']]])(
    'of %j stands on the ground in every frame',
    async (names) => {
      const { sprite, messages } = await sliced(names);
      expect([sprite.feet, messages]).toEqual([{ x: 3, y: 6 }, []]);
      expect(sprite.clips.run.down.frames.map(({ left, top }) => `${left},${top}`)).toEqual([
        '0,0',
        '0,0',
        '-2,1',
        '-2,1',
      ]);
    },
  );

  test('that marks something else is reported', async () => {
    const { sprite, messages } = await sliced(['hand_pivot']);
    expect([sprite.feet, messages]).toEqual([
      { x: 4, y: 8 },
      [expect.stringMatching(/slice "hand_pivot" is not used.*"feet": \[3, 6\]/)],
    ]);
  });

  test('gives way to "feet" in game.json', async () => {
    const { sprite, messages } = await sliced(['feet', 'hand'], { feet: [1, 1] });
    expect([sprite.feet, sprite.clips.run.down.frames[3].left, messages]).toEqual([{ x: 1, y: 1 }, 0, []]);
  });
});
