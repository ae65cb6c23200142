// A small game whose parts depend on each other in every way that a cache has to follow, and random edits of its files.
// In its texts, «a|b|c» is a choice, of which the first is the original.

import {
  existsSync,
  mkdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { createRandom, randomBetween } from '../../src/world/random.ts';
import { layer, object, objects, png, point, properties, tmx } from './maps.ts';
import { scriptedPoint } from './scripts.ts';

const exit = (id, x, values) => object({ id, type: 'exit', x, y: 0, width: 16, height: 16 }, values);
const onStart = (id, lines) => scriptedPoint(id, 'event', 72, 40, `on start\n${lines}\nend`);
const room = (things, { parts = [], hero = point(1, 'player', 40, 40) } = {}) =>
  tmx(6, 4, [
    ...parts,
    '<tileset firstgid="1" source="../tiles.tsx"/>',
    layer('«ground|floor»', ['111111', '111111', '111111', '111112']),
    objects([hero, ...things]),
  ]);
/** Its tile has another number in each map that uses it. */
const POT = '<object id="9" template="pot.tx" x="16" y="64"/>';
const ROOMS = [
  'globals',
  'calls',
  'classes',
  'typo',
  'table',
  'names',
  'template',
  'music',
  'tiles',
  'signals',
];

const TEXTS = {
  'game.json': `{
  "start": "maps/«first|calls».tmx", "title": "«One|Two»",
  «|"enemy": { "hp": 9 },»«|"hits": { "formula": "harm" },»
  "modes": { "duel": { "label": "Duel", "map": "maps/classes.tmx"«|, "at": "boss"|, "at": "nobody"» } },
  "items": { "«gem|jewel»": {}«|, "ruby": {}» },
  "sprites": { "«statue|idol»": { "image": "statue.png" } },
  "sounds": { "«chime|bell»": { "file": "«chime|tune».mml" } },
  "bullets": { "«spark|ember»": { "type": "«hitscan|bullet»" } },
  "translations": { "ja": "ja.json" }
}`,
  'ja.json': '{ "Hello.": "«こんにちは。|やあ。|{gold}»" }',
  'chime.mml': '#voice lead «c|d|?»',
  'tune.mml': '#voice lead «e|f|?»',
  'monsters.csv': 'name,hp,lair\n«bat|rat»,«3|4|x»,«|maps/hidden.tmx|maps/extra.tmx»\nslug,1,\n',
  'tiles.tsx': `<tileset name="«tiles|stones»" tilewidth="16" tileheight="16"><image source="tiles.png"/>
<tile id="«1|0|2»"><properties><property name="solid" type="bool" value="true"/></properties></tile></tileset>`,
  'maps/guard.tx': `<template>${point(0, '«sentry|knight|enemy»', 0, 0, { hp: '«4|5»', faction: '«wolves|bears»' })}</template>`,
  'pots.tsx': '<tileset name="pots" tilewidth="16" tileheight="16"><image source="tiles.png"/></tileset>',
  'maps/pot.tx':
    '<template><tileset firstgid="1" source="../pots.tsx"/><object type="event" gid="«1|2|99»"/></template>',
  'maps/game.tiled-project':
    '{ "propertyTypes": [«|{ "name": "sentry", "type": "class", "members": [{ "name": "speed", "type": "int", "value": 2 }] }»] }',
  'maps/land.world': `{ "maps": [{ "fileName": "first.tmx", "x": 0, "y": 0 }, { "fileName": "«east|gone».tmx", "x": «96|200», "y": 0 }] }`,
  'maps/a.event': `«|# A comment.\n|global added = 1\n»global «gold|silver» = «0|5|"none"»
table monster(hp: «int|decimal», lair: map = none) from "../monsters.csv"

common twice(n: int«|, by: int = 2|, by: int»)«|: int|: decimal»
  «|wait 1|log "Twice."»
  return n * «2|3|1.5»
end

common ping(n: int)
  if n > 0
    «wait 1|log "Ping."|signal ring»
    pong n - 1
  end
end

common destination(«|fallback: map = "extra.tmx"»)
  return «0|odd(2)|even(2)»
end

common even(n: int)
  if n == 0
    return 1
  end
  if n > 9
    transfer "«hidden|extra».tmx"
  end
  return odd(n - 1)
end
«|\ncommon spare\n  transfer "extra.tmx", to: landing\nend\n»`,
  'maps/b.event': `common pong(n: int)
  «ping n|log "Pong."»
end

common odd(n: int)
  if n > 9
    transfer "«secret|extra».tmx"
  end
  return even(n - 1)
end

common harm(attacker: actor, target: actor, amount: int): int
  «|pong 1»
  return amount + «1|2»
end

enemy sentry(«|greeting: text = "Halt."|greeting: text»)
  var «seen|spotted» = «0|1|random(0, 9)»
  on start
    «log "Here."|log "Still here."|pong 2»
  end
  «|page when twice(1) > 0»
  route
    step «left|up»
  end
end

enemy knight(«|faction = "order"») extends sentry
  on talk
    «|release»
    wait until count(enemy) == 0
  end
end
«|\nevent lanterns\nend\n|\nevent ruby\nend\n»
on signal «ring|rings»
  «|set_tile ground, player, 1|set_tile sky, player, 1|paint_terrain ground, player, player, grass»
end
`,
  'maps/first.tmx': room(
    ROOMS.map((name, n) => exit(10 + n, 80, { map: `${name}.tmx` })).concat(
      exit(30, 0, { map: '«names|Names|missing|extra».tmx', to: '«landing|nowhere»' }),
    ),
    {
      hero: `«${point(1, 'player', 40, 40)}|${object({ id: 1, type: 'player', x: 16, y: 16, width: 32, height: 32 })}»`,
    },
  ),
  'maps/globals.tmx': room([onStart(2, 'gold += «1|2»\nlog "{gold}"«|\nlog "{added}"»')]),
  'maps/calls.tmx': room([
    scriptedPoint(
      2,
      'event',
      72,
      40,
      'var n = twice(2)\n«|var m = 1\n»on start\nlog "{n}"\nping 1\nend«|\non talk\nend»',
    ),
  ]),
  'maps/classes.tmx': room([
    point(2, '«knight|sentry»', 72, 40, { faction: '«bears|owls»' }, '«boss|chief»'),
  ]),
  'maps/typo.tmx': room([point(2, 'lantern', 72, 40), POT]),
  'maps/table.tmx': room([onStart(2, 'log "{monster.bat.hp}"«|\ntransfer monster.slug.lair»')]),
  'maps/names.tmx': room([
    onStart(2, 'give «gem|ruby»\nlook statue\nsound chime\nhitscan spark\nsay "Hello."'),
    point(3, '', 24, 24, {}, '«landing|pier»'),
  ]),
  'maps/template.tmx': room(['<object id="2" template="guard.tx" x="72" y="40"/>', POT], {
    parts: ['«<tileset firstgid="20" source="../pots.tsx"/>|»'],
  }),
  'maps/music.tmx': room([], {
    parts: [properties({ music: '«../tune.mml|../chime.mml|chime»', title: '«Hall|Yard»' })],
  }),
  'maps/tiles.tmx': room([onStart(2, 'set_tile ground, self, «1|15|99», tileset: tiles, forever: true')]),
  'maps/signals.tmx': room([onStart(2, 'signal «ring|rung»«|\ntransfer "names.tmx", to: landing»')]),
  ...Object.fromEntries(
    ['east', 'hidden', 'secret', 'extra'].map((name) => [
      `maps/${name}.tmx`,
      room([onStart(2, `wait «5|9»\nlog "${name}"`), point(3, '', 24, 24, {}, 'landing')]),
    ]),
  ),
};
const IMAGES = {
  'tiles.png': [png(64, 64), png(32, 32), png(64, 64, () => [1, 2, 3])],
  'statue.png': [png(16, 16), png(32, 16)],
};
const CHOICE = /«([^«»]*)»/g;

/** Writes the original game. `edit` changes it at random and says how, and `undo` takes the last change back. */
export function createEditor(folder: string, seed: number) {
  const random = createRandom(seed);
  const pick = (list) => list[randomBetween(random, 0, list.length - 1)];
  const pathOf = (name) => join(folder, name);
  const choices = Object.entries(TEXTS).flatMap(([name, text]) =>
    [...text.matchAll(CHOICE)].map(([, options], position) => ({
      name,
      position,
      options: options.split('|'),
      chosen: 0,
    })),
  );
  const write = (name, contents) => {
    mkdirSync(dirname(pathOf(name)), { recursive: true });
    writeFileSync(pathOf(name), contents);
  };
  const render = (name) => {
    const own = choices
      .filter((choice) => choice.name === name)
      .map(({ options, chosen }) => options[chosen]);
    write(
      name,
      TEXTS[name].replaceAll(CHOICE, () => own.shift()),
    );
  };
  for (const name of Object.keys(TEXTS)) render(name);
  for (const [name, [original]] of Object.entries(IMAGES)) write(name, original);

  const anyFile = () =>
    pick([...Object.keys(TEXTS), ...Object.keys(IMAGES)].filter((name) => existsSync(pathOf(name))));
  const replace = (name, change) => {
    const before = readFileSync(pathOf(name));
    write(name, change(before));
    return () => write(name, before);
  };
  const choose = (keepsTime = false) => {
    const choice = pick(choices.filter(({ name }) => existsSync(pathOf(name))));
    const [before, { atime, mtime }] = [choice.chosen, statSync(pathOf(choice.name))];
    const set = (chosen) => {
      choice.chosen = chosen;
      render(choice.name);
      if (keepsTime) utimesSync(pathOf(choice.name), atime, mtime);
    };
    set((before + randomBetween(random, 1, choice.options.length - 1)) % choice.options.length);
    return [`${choice.name}: ${JSON.stringify(choice.options[choice.chosen])}`, () => set(before)];
  };
  const changeLines = () => {
    const name = pick(
      Object.keys(TEXTS).filter((path) => path.endsWith('.event') && existsSync(pathOf(path))),
    );
    if (name === undefined) return choose();
    const change = pick(['delete', 'repeat', 'comment', 'reverse']);
    const undo = replace(name, (bytes) => {
      if (change === 'reverse') return String(bytes).split('\n\n').toReversed().join('\n\n');
      const lines = String(bytes).split('\n');
      const n = randomBetween(random, 0, lines.length - 1);
      return lines
        .toSpliced(
          n,
          1,
          ...{ delete: [], repeat: [lines[n], lines[n]], comment: ['# Note', lines[n]] }[change],
        )
        .join('\n');
    });
    return [`${name}: ${change} lines`, undo];
  };
  const changeImage = () => {
    const name = pick(Object.keys(IMAGES));
    return existsSync(pathOf(name))
      ? [`${name}: repaint`, replace(name, () => pick(IMAGES[name]))]
      : choose();
  };
  const rename = () => {
    const name = anyFile();
    const other = pick([
      name.replace(/\w+\.\w+$/, (base) => base.toUpperCase()),
      name.replace(/(\w+\.\w+)$/, 'z$1'),
    ]);
    renameSync(pathOf(name), pathOf(other));
    return [`${name}: rename to ${other}`, () => renameSync(pathOf(other), pathOf(name))];
  };
  const remove = () => {
    const name = anyFile();
    const undo = replace(name, () => '');
    rmSync(pathOf(name));
    return [`${name}: delete`, undo];
  };
  const cut = () => {
    const name = anyFile();
    return [`${name}: cut`, replace(name, (bytes) => bytes.subarray(0, bytes.length >> 1))];
  };
  const EDITS = [
    ...Array(9).fill(choose),
    () => choose(true),
    changeLines,
    changeLines,
    changeImage,
    rename,
    remove,
    cut,
  ];
  const undos = [];
  return {
    edit(): string {
      const [description, undo] = pick(EDITS)();
      undos.push(undo);
      return description;
    },
    undo: () => undos.pop()?.(),
    oneIn: (count) => randomBetween(random, 1, count) === 1,
  };
}
