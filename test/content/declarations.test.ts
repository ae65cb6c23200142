// One declaration of a property reaches the loader, Tiled's classes, the test kit's types and the spec.

import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { bindingsSchema, DEFAULT_KEYS } from '../../src/browser/input/bindings.ts';
import { ENEMY_PROPERTIES } from '../../src/combat/properties/enemy.ts';
import { ACTOR_CLASSES } from '../../src/content/actors/declared-properties.ts';
import { editorTypes } from '../../src/content/actors/editor-classes.ts';
import { createBaseCatalogue } from '../../src/content/catalogue.ts';
import { defaultSettings } from '../../src/content/settings/read-settings.ts';
import { BUTTONS } from '../../src/game/buttons.ts';
import { sceneData } from '../../src/testing/scene-data.ts';
import { ROOT, tempFolder } from '../support/command.ts';
import { withListings } from '../support/manual.ts';

test('a new enemy property needs only its declaration', async () => {
  ENEMY_PROPERTIES.hearing = {
    type: 'tiles',
    min: 0,
    max: 9,
    default: 2,
    field: 'hearingCells',
    help: 'How far it hears.',
  };
  onTestFinished(() => {
    delete ENEMY_PROPERTIES.hearing;
  });
  const enemyWith = (e) => sceneData('>.e', { events: { e } }).levels.get('scene').events.get(1).enemy;
  expect([enemyWith({}).hearingCells, enemyWith({ hearing: 3.5 }).hearingCells]).toEqual([4, 7]);
  expect(() => enemyWith({ hearing: 10 })).toThrow('"hearing" is "10", but must be a number from 0 to 9');
  const { classes } = editorTypes(createBaseCatalogue(defaultSettings(), []));
  expect(classes.find(({ name }) => name === 'enemy').members).toContainEqual({
    name: 'hearing',
    type: 'float',
    value: 2,
  });
  expect(await withListings('<!-- from enemy-properties --><!-- to here -->')).toContain(
    '| `hearing` | number, 0 to 9 | 2 | How far it hears. |',
  );
});

test('every declared property type-checks in a scene, and a wrong name or value does not', () => {
  const sample = ({ type, choices, min }) => choices?.[0] ?? min ?? (type === 'bool' ? true : 'text');
  const valuesOf = (table) =>
    Object.fromEntries(
      Object.entries(table).flatMap(([name, one]) => (name === 'route' ? [] : [[name, sample(one)]])),
    );
  const options = {
    ...valuesOf(ACTOR_CLASSES.player),
    events: { e: valuesOf(ACTOR_CLASSES.enemy), E: valuesOf(ACTOR_CLASSES.event) },
  };
  const folder = tempFolder({
    'tsconfig.json': JSON.stringify({
      extends: join(ROOT, 'tsconfig.json'),
      compilerOptions: { types: [] },
      include: ['scene.ts'],
    }),
    'scene.ts': [
      `import type { SceneOptions } from ${JSON.stringify(join(ROOT, 'src/testing/options.js'))};`,
      `export const all: SceneOptions = ${JSON.stringify(options)};`,
      "export const value: SceneOptions = { events: { e: { move: 'fly' } } };",
      'export const name: SceneOptions = { events: { e: { respawns: true } } };',
    ].join('\n'),
  });
  const { stdout } = spawnSync(
    process.execPath,
    [join(ROOT, 'node_modules/typescript/bin/tsc'), '--pretty', 'false'],
    { cwd: folder, encoding: 'utf8' },
  );
  expect(options.events.e).toMatchObject({ respawn: true, showSight: true });
  expect(stdout.match(/^\S+\(\d+/gm)).toEqual(['scene.ts(3', 'scene.ts(4']);
});

test('the buttons keep the bits that saves hold', () => {
  expect(BUTTONS.join(' ')).toBe('up down left right confirm cancel attack item jump menu reset');
});

test('stored keys survive a control that is newer than they are', () => {
  const { item: _item, ...stored } = { ...DEFAULT_KEYS, jump: ['KeyC'] };
  expect(bindingsSchema.parse(stored)).toEqual({ ...stored, item: ['KeyL'] });
});
