// Tests `halfstep new`, and the Tiled project that it creates and that `play` keeps up to date.

import { spawnSync } from 'node:child_process';
import { appendFileSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { loadAndCheck } from '../support/check.ts';
import { diskFiles } from '../../src/cli/disk.ts';
import { updateProjects } from '../../src/cli/editor/project.ts';
import { createGame } from '../../src/cli/new.ts';
import { editorTypes } from '../../src/content/actors/editor-classes.ts';
import { loadGame } from '../../src/content/load-game.ts';
import { openGame } from '../../src/testing/index.ts';
import { filesUnder, ROOT, tempFolder } from '../support/command.ts';
import { load, object, objects, point, properties, tmx } from '../support/maps.ts';
import { hasRasterizer } from '../support/rasterizer.ts';
import { createStarter } from '../support/starter.ts';

const PROJECT = 'maps/game.tiled-project';
const TYPES = 'maps/objecttypes.xml';
const read = (root, name) => readFileSync(join(root, name), 'utf8');
const projectOf = (root) => JSON.parse(read(root, PROJECT));
const typeNamed = (project, wanted) => project.propertyTypes.find(({ name }) => name === wanted);
const update = async (root) => updateProjects(root, (await loadGame(diskFiles(root))).catalogue);
const edit = (root, name, from, to) => writeFileSync(join(root, name), read(root, name).replace(from, to));
const WALK = 'up*32 left*10 confirm wait confirm wait down*10 left*44 up*20 wait*5 up*50 confirm wait*60';

describe('a new game', () => {
  test('has no problem, and can be played through', async () => {
    const root = await createStarter();
    const game = (await openGame(root)).play(WALK);
    expect([(await loadAndCheck({ root, map: undefined })).diagnostics, game.map, game.log[0].text]).toEqual([
      [],
      'maps/cottage.tmx',
      expect.stringMatching(/^Slimes/),
    ]);
    expect(JSON.parse(read(root, 'game.json'))).toMatchObject({
      title: '私の game',
      id: expect.stringMatching(/^私の-game-\w{8}$/),
    });
    expect(read(root, 'tilesets/overworld.tsx')).toContain('<wangset name="Ground"');
  });

  test.each([
    [1, {}],
    [2, { potion: 1 }],
  ])('with %i slimes beaten, has a chest that gives %j', async (beaten, items) => {
    const start = { map: 'maps/cottage.tmx', at: 'chest', globals: { slimes_beaten: beaten } };
    const game = (await openGame(await createStarter(), start)).play('confirm wait confirm wait '.repeat(3));
    expect(game.items).toEqual(items);
  });

  test('has templates that each work as they are', async () => {
    const root = await createStarter();
    const names = Object.keys(filesUnder(join(root, 'maps/templates')));
    const placed = names.map((name, n) =>
      object(
        { id: n + 1, template: `templates/${name}`, x: 32 * n + 16, y: 32 },
        name === 'exit.tx' ? { to: 'start' } : {},
      ),
    );
    writeFileSync(join(root, 'maps/all.tmx'), tmx(40, 6, [objects(placed)]));
    const { content, diagnostics } = await loadAndCheck({ root, map: 'maps/all.tmx' });
    expect([diagnostics, content.maps.get('maps/all.tmx').events.length]).toEqual([[], names.length - 2]);
  });

  test.each([
    ['.', /not empty: it holds "notes.txt"/],
    ['notes.txt', /notes.txt:1: This is a file/],
  ])('is refused in %s, and nothing is written', async (name, message) => {
    const folder = tempFolder({ 'notes.txt': 'mine' });
    await expect(createGame(join(folder, name))).rejects.toThrow(message);
    expect(filesUnder(folder)).toEqual({ 'notes.txt': Buffer.from('mine') });
  });

  test.skipIf(!hasRasterizer)('plays the same once Tiled has saved its maps again', async () => {
    const root = await createStarter();
    const { hash } = (await openGame(root)).play(WALK);
    for (const map of ['maps/garden.tmx', 'maps/cottage.tmx']) {
      edit(root, map, 'tiledversion="1.8.2"', 'tiledversion="0"');
      spawnSync('tiled', ['--export-map', 'tmx', map, map], {
        cwd: root,
        env: { ...process.env, QT_QPA_PLATFORM: 'offscreen', LC_ALL: 'C.UTF-8' },
      });
      expect(read(root, map)).not.toContain('tiledversion="0"');
    }
    expect((await openGame(root)).play(WALK).hash).toBe(hash);
  });
});

describe('the classes for Tiled', () => {
  const GAME_WITH_WAVES = { 'game.json': '{ "waves": { "few": [] } }' };

  test.each(['player', 'enemy', 'event', 'exit'])(
    '%s has just the properties that the loader reads',
    async (name) => {
      const { content, messages } = await load({
        'map.tmx': tmx(4, 4, [
          objects([point(1, name, 24, 24, { zzzzzz: 1, ...(name === 'exit' && { map: 'map.tmx' }) })]),
        ]),
      });
      const { members } = editorTypes(content.catalogue).classes.find((entry) => entry.name === name);
      const listed = /Use one of: (.*)\./.exec(messages.join('\n'))[1].split(', ');
      // A message lists no more than 24.
      expect(members.map((member) => member.name)).toEqual(
        expect.arrayContaining(listed.filter((entry) => entry !== '…')),
      );
      const allProperties = Object.fromEntries(members.map((member) => [member.name, '']));
      const { messages: allMessages } = await load({
        'map.tmx': tmx(4, 4, [objects([point(1, name, 24, 24, allProperties)])]),
      });
      expect(allMessages.filter((line) => line.includes('not one of its properties'))).toEqual([]);
    },
  );

  test.each(['player', 'enemy', 'event'])('%s shows the defaults that it really has', async (name) => {
    const levelWith = async (values) => {
      const { content } = await load({
        ...GAME_WITH_WAVES,
        'map.tmx': tmx(4, 4, [objects([point(1, name, 24, 24, values)])]),
      });
      const { hero, events } = content.data.levels.get('map.tmx');
      return { content, specs: [hero, ...events.values()] };
    };
    const plain = await levelWith({});
    const { members } = editorTypes(plain.content.catalogue).classes.find((entry) => entry.name === name);
    const shown = Object.fromEntries(members.map(({ name: key, type, value }) => [key, { type, value }]));
    expect((await levelWith(shown)).specs).toEqual(plain.specs);
  });

  test("a map's class has properties that the loader reads", async () => {
    const { content } = await load({ ...GAME_WITH_WAVES, 'map.tmx': tmx(4, 4, []) });
    const { members } = editorTypes(content.catalogue).classes.find(({ name }) => name === 'map');
    const wrong = Object.fromEntries(
      members.map(({ name }) => [name, { type: 'color', value: '#ff000000' }]),
    );
    const { messages } = await load({ 'map.tmx': tmx(4, 4, [properties(wrong)]) });
    expect(members.filter(({ name }) => !messages.join().includes(`"${name}"`))).toEqual([]);
  });

  test("follow a script's declarations in both files, and are removed with them", async () => {
    const root = await createStarter();
    const plain = filesUnder(root);
    appendFileSync(
      join(root, 'maps/game.event'),
      'enemy Wasp(prize: item = potion, move: text = "wander", pace: decimal = 1.5, nest: spot = none, cry: text = "<\\"Bzz\\">")\nend\n',
    );
    await update(root);
    expect(typeNamed(projectOf(root), 'Wasp')).toMatchObject({
      useAs: ['object', 'tile'],
      members: expect.arrayContaining([
        { name: 'prize', type: 'string', propertyType: 'halfstep.item', value: 'potion' },
        { name: 'move', type: 'string', propertyType: 'halfstep.move', value: 'wander' },
        { name: 'pace', type: 'float', value: 1.5 },
        { name: 'nest', type: 'object', value: 0 },
        { name: 'hp', type: 'int', value: 2 },
      ]),
    });
    expect(read(root, TYPES)).toMatch(/name="Wasp"[^]*name="cry" type="string" default="&#60;&#34;Bzz/);
    expect(typeNamed(projectOf(root), 'halfstep.item').values).toEqual(['', 'none', 'coin', 'key', 'potion']);
    writeFileSync(join(root, 'maps/game.event'), plain['maps/game.event']);
    await update(root);
    expect(filesUnder(root)).toEqual(plain);
  });

  test('change nothing in the game, even when they are out of date', async () => {
    const root = await createStarter();
    edit(root, 'game.json', '"sprites"', '"enemy": { "speed": 2 }, "sprites"');
    const loadSummary = async () => {
      const { content, diagnostics } = await loadGame(diskFiles(root));
      return [
        content.fingerprint,
        [...content.data.levels.get('maps/garden.tmx').events.values()],
        diagnostics,
      ];
    };
    const stale = await loadSummary();
    await update(root);
    expect(await loadSummary()).toEqual(stale);
    rmSync(join(root, PROJECT));
    expect(await loadSummary()).toEqual(stale);
  });

  test("keep what the author added or changed in either file, and that counts as the class's default", async () => {
    const root = await createStarter();
    const { fingerprint } = (await loadGame(diskFiles(root))).content;
    const project = projectOf(root);
    const authorEnum = {
      id: 99,
      name: 'weather',
      type: 'enum',
      storageType: 'int',
      values: ['rain'],
      valuesAsFlags: true,
    };
    project.propertyTypes.push(authorEnum);
    project.commands = [
      { ...project.commands[0], shortcut: 'F9', arguments: '"old/dist/cli/main.js" play --item key' },
      { name: 'Mine', command: 'make' },
    ];
    Object.assign(project, { folders: ['elsewhere'], extensionsPath: 'mine' });
    Object.assign(typeNamed(project, 'enemy'), { color: '#123456' }).members.find(
      ({ name }) => name === 'hp',
    ).value = 9;
    writeFileSync(join(root, PROJECT), JSON.stringify(project));
    edit(root, TYPES, 'name="damage" type="int" default="1"', 'name="damage" type="int" default="3"');
    edit(
      root,
      TYPES,
      '</objecttypes>',
      '<objecttype name="tree"><property name="solid" type="bool" default="true"/></objecttype></objecttypes>',
    );
    edit(root, 'game.json', '"sprites"', '"enemy": { "warn": 7 }, "sprites"');
    expect(await update(root)).toEqual([]);

    const after = projectOf(root);
    expect(after).toMatchObject({
      folders: ['elsewhere'],
      extensionsPath: 'mine',
      commands: [
        { shortcut: 'F9', arguments: expect.stringMatching(/^"\.\..*main.js" play --item key$/) },
        { name: 'Mine' },
      ],
    });
    expect([typeNamed(after, 'weather'), typeNamed(after, 'enemy').color]).toEqual([authorEnum, '#123456']);
    expect(read(root, TYPES)).toMatch(
      /"damage" type="int" default="3"[^]*"hp" type="int" default="9"[^]*"warn" type="int" default="7"[^]*"tree">\s*<property name="solid"/,
    );
    edit(root, 'game.json', '"enemy": { "warn": 7 }, ', '');
    const { content } = await loadGame(diskFiles(root));
    expect(content.data.levels.get('maps/garden.tmx').events.get(5)).toMatchObject({
      hp: 9,
      enemy: { contactDamage: 3, warnTicks: 24 },
    });
    expect(content.fingerprint).not.toBe(fingerprint);
  });

  test('a later Tiled gets no object types, and a project that cannot be read is left as it is', async () => {
    const root = await createStarter();
    const { catalogue } = await loadGame(diskFiles(root));
    rmSync(join(root, TYPES));
    writeFileSync(join(root, PROJECT), '{ "compatibilityVersion": 1100 }');
    await update(root);
    expect([TYPES in filesUnder(root), typeNamed(projectOf(root), 'chest').members.length]).toEqual([
      false,
      5,
    ]);
    writeFileSync(join(root, PROJECT), '{ "propertyTypes": [');
    expect([await updateProjects(root, catalogue), read(root, PROJECT)]).toMatchObject([
      [{ file: PROJECT, severity: 'warning' }],
      '{ "propertyTypes": [',
    ]);
  });

  test("the repository's own project is current (npm start writes it again)", async () => {
    const names = ['maps/halfstep.tiled-project', TYPES];
    const copy = tempFolder(Object.fromEntries(names.map((name) => [name, read(ROOT, name)])));
    await updateProjects(copy, (await loadGame(diskFiles(ROOT))).catalogue);
    const typesIn = (root) => [JSON.parse(read(root, names[0])).propertyTypes, read(root, TYPES)];
    expect(typesIn(ROOT)).toEqual(typesIn(copy));
  });
});
