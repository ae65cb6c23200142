// Plays each system of the RPG kit by buttons.

import { describe, expect, test } from 'vitest';
import { startArena, TABLES } from '../support/rpg-arena.ts';

const monster = (kind, x = 56) => ['lone_monster', x, { kind }];
const onStart = (lines) => `on start\nwait\n${lines}\nend`;
const foes = (game) => game.now.events.filter(({ maxHp }) => maxHp > 0);
const wounds = (game) => game.entries('hit').flatMap(({ target, damage }) => (target === 0 ? damage : []));
const mp = (game) => game.now.texts[game.now.texts.indexOf('MP') + 1];
const help = (game) => game.now.texts.join('\n');
const EQUIPMENT = 'menu wait right wait confirm wait';

/** Returns the count of ticks after which a monster first hurts a hero who stands still. */
async function ticksUntilHurt(options) {
  const game = await startArena(options);
  let ticks = 0;
  for (; wounds(game).length === 0 && ticks < 300; ticks++) game.play('wait');
  return ticks;
}

describe('a new row shows after a live reload', () => {
  test('a monster appears at the spawn points of its area, fights and pays', async () => {
    const before = await startArena({ things: [['spawn_point', 88, { area: 'yard' }]] });
    expect(foes(before)).toEqual([]);
    const imp = {
      name: 'imp',
      label: 'Imp',
      area: 'yard',
      count: 1,
      sprite: 'bat',
      hp: 7,
      experience: 10,
      coins: 4,
    };
    const stranger = { name: 'stranger', label: 'Stranger', area: 'elsewhere' };
    const game = await before.reload({ monsters: [...TABLES.monsters, imp, stranger] });
    expect(foes(game)).toMatchObject([{ look: 'bat', hp: 7 }]);
    game.play('wait*30 attack wait*30 attack wait*30 right*20 wait*20');
    expect(game.now).toMatchObject({ kills: 1, items: { coin: 4 }, player: { maxHp: 40 } });
  });

  test('a sword is on sale, and its row sets its damage while it is worn', async () => {
    const things = [['shopkeeper', 24, { store: 'stall' }], monster('dummy', 72)];
    const before = await startArena({ things, script: 'on start\ngive coin, 5 - item_count(coin) % 6\nend' });
    const sabre = { name: 'sabre', label: 'Sabre', attack: 10, price: 5, sold_at: 'stall' };
    const game = await before.reload({ gear: [...TABLES.gear, sabre] });
    game.play('left wait confirm wait');
    expect(game.now.message.options).toEqual(['Potion', 'Blade', 'Sabre']);
    game.play('down wait down wait').press(2).play('cancel wait right wait*8 attack wait*30');
    expect(game.hits()).toEqual([15]);
    const edited = await game.reload({ gear: [...TABLES.gear, { ...sabre, attack: 20, element: 'fire' }] });
    expect(edited.play('attack wait*30').hits()).toEqual([50]);
  });

  test('a spell is known at its level, and has its own element on a bullet that another uses', async () => {
    const before = await startArena({ things: [monster('dummy', 72)] });
    expect(before.play('cast wait*30').hits()).toEqual([20]);
    const sleet = {
      name: 'sleet',
      label: 'Sleet',
      level: 1,
      cost: 2,
      power: 15,
      element: 'ice',
      bullet: 'fire',
    };
    const game = await before.reload({
      spells: [...TABLES.spells, { ...sleet, count: 3, spread: 900, inflicts: 'poison' }],
    });
    game.play('swap wait swap wait cast wait');
    expect(game.now.bullets).toHaveLength(3);
    expect(game.play('wait*70').hits()).toEqual([10, 1]);
    expect(mp(game)).toBe('5/10');
  });

  test('a monster with a bullet and no behaviour shoots', async () => {
    const before = await startArena({ things: [['spawn_point', 152, { area: 'yard' }]] });
    const imp = { name: 'imp', label: 'Imp', area: 'yard', count: 1, bullet: 'orb', shots: 3 };
    const game = await before.reload({ monsters: [...TABLES.monsters, imp] });
    expect(game.play('wait*50').now.bullets).toHaveLength(3);
  });

  test('rows that are in use can be deleted', async () => {
    const before = await startArena({ things: [monster('dummy')] });
    before.play('cast wait*30');
    const game = await before.reload({ spells: TABLES.spells.slice(1) });
    expect(game.play('cast wait*30').hits()).toEqual([5]);
  });
});

describe('a row with something missing', () => {
  test("a spell with no bullet fires its element's, or else a bolt", async () => {
    const spells = [
      { name: 'spark', label: 'Spark', level: 1, power: 5, element: 'fire' },
      { name: 'dart', label: 'Dart', level: 1, power: 2 },
    ];
    const game = await startArena({ things: [monster('dummy', 72)], tables: { spells } });
    game.play('cast wait*30 swap wait cast wait*30');
    expect(game.entries('shot').map(({ bullet }) => bullet)).toEqual(['fire', 'bolt']);
    expect(game.hits()).toEqual([20, 7]);
  });

  test.each([
    ['ice', 'ice'],
    ['', 'orb'],
  ])('a shooter of the element "%s" with no bullet fires %s', async (element, bullet) => {
    const monsters = [...TABLES.monsters, { name: 'imp', label: 'Imp', behaviour: 'shooter', element }];
    const game = await startArena({ things: [monster('imp', 152)], tables: { monsters } });
    expect(game.play('wait*50').entries('shot')).toMatchObject([{ bullet }]);
  });

  test('no HP and no price are reported until they are mended', async () => {
    const tables = {
      monsters: [...TABLES.monsters, { name: 'imp', label: 'Imp', hp: 0 }],
      gear: [...TABLES.gear, { name: 'sabre', label: 'Sabre', sold_at: 'stall' }],
    };
    const game = await startArena({ things: [monster('imp', 152)], tables });
    expect(game.now.texts.filter((text) => text.startsWith('The row'))).toEqual([
      'The row gear.sabre has sold_at, so it needs a price.',
      'The row monster.imp needs an hp of 1 or more.',
    ]);
    const monsters = [...TABLES.monsters, { name: 'imp', label: 'Imp', hp: 1 }];
    expect(help(await game.reload({ monsters, gear: TABLES.gear }))).not.toContain('The row');
  });
});

describe('a boss', () => {
  const script = 'enemy ogre extends foe\non start\nlog "Roar"\nend\nend';
  const ogre = { ...TABLES.monsters[1], name: 'ogre', scale: 2, class: 'ogre' };
  const tables = { monsters: [...TABLES.monsters, ogre] };

  test.each([
    [true, 1],
    [false, 0],
  ])('with respawn %s, %i come back', async (respawn, count) => {
    const game = await startArena({
      things: [['lone_monster', 56, { kind: 'ogre', respawn }]],
      tables,
      script,
    });
    expect(game.entries('log')).toMatchObject([{ text: 'Roar' }]);
    expect(game.play('attack wait*60').now.kills).toBe(1);
    const edited = await game.reload({ monsters: [...TABLES.monsters, { ...ogre, hp: 2 }] });
    expect(foes(edited)).toHaveLength(count);
  });

  test("one that is placed as itself says that its row's scale cannot reach it", async () => {
    const game = await startArena({ things: [['ogre', 56, { kind: 'ogre' }]], tables, script });
    expect(help(game)).toContain('monster.ogre need a lone_monster');
  });
});

describe('the sword', () => {
  const things = [monster('dummy')];

  test('presses during a swing or a hit freeze make a combo of three, which then starts again', async () => {
    const game = await startArena({ things });
    game.play('attack wait*4 attack wait*18 attack wait*18 attack wait*60');
    expect(game.hits()).toEqual([7, 8, 11, 7]);
  });

  test('a pause ends the combo', async () => {
    const game = await startArena({ things });
    expect(game.play('attack wait*40 attack wait*40').hits()).toEqual([7, 7]);
  });

  test('a full charge spins on every side, and a short one does not', async () => {
    const game = await startArena({ things: [monster('dummy', 24)] });
    expect(game.play('attack*30 wait*40').hits()).toEqual([]);
    expect(game.play('attack*50 wait*40').hits()).toEqual([15]);
  });

  test('a critical hit does more, and shows its number', async () => {
    const game = await startArena({ things, script: onStart('player.critical = 100') });
    expect(game.play('attack wait*10').hits()).toEqual([12]);
    expect(game.now.texts).toContain('12!');
  });
});

describe('defence', () => {
  const brute = { things: [monster('brute')] };

  test('a roll goes 40 pixels, and a second press during it is kept', async () => {
    const game = await startArena();
    expect(game.play('roll wait*25').now.player.x).toBe(80);
    expect(game.play('roll wait*3 roll wait*45').now.player.x).toBe(160);
  });

  test('a swing or a spell that is pressed during a roll comes after it', async () => {
    const game = await startArena();
    expect(game.play('roll wait attack wait*10').entries('swing')).toEqual([]);
    expect(game.play('wait*30').entries('swing')).toHaveLength(1);
    expect(game.play('roll wait cast wait*30').entries('shot')).toHaveLength(1);
  });

  test('a roll passes through a shot', async () => {
    const options = { things: [monster('spitter', 152)] };
    const ticks = await ticksUntilHurt(options);
    const game = await startArena(options);
    expect(wounds(game.play(`wait*${ticks - 8} roll wait*30`))).toEqual([]);
  });

  test('a guard softens a hit from the front only', async () => {
    expect(wounds((await startArena(brute)).play('wait*90'))).toEqual([10]);
    expect(wounds((await startArena(brute)).play('guard*90'))).toEqual([2]);
    expect(wounds((await startArena(brute)).play('guard guard+left*89'))).toEqual([10]);
  });

  test('a parry takes nothing, and the hero can strike back without letting go', async () => {
    const ticks = await ticksUntilHurt(brute);
    const game = await startArena(brute);
    game.play(`wait*${ticks - 4} guard*10`);
    expect(game.now.texts).toContain('Parry!');
    expect(game.play('guard+attack guard*20').hits()).toEqual([7]);
  });
});

describe('spells and statuses', () => {
  test('a spell costs MP, is refused without it, and the sword wins it back', async () => {
    const game = await startArena({ things: [monster('dummy')] });
    game.play('cast wait*25 '.repeat(4));
    expect(game.hits()).toEqual([20, 20, 20]);
    expect(game.now.texts).toContain('Not enough MP');
    expect(mp(game)).toBe('1/10');
    expect(mp(game.play('attack wait*20'))).toBe('2/10');
  });

  test('a level raises the stats and teaches a spell, which heals', async () => {
    const game = await startArena({
      things: [monster('mite')],
      script: 'on signal level_gained\nplayer.hp = 5\nend',
    });
    game.play('attack wait*30');
    expect(game.now.texts).toEqual(expect.arrayContaining(['Arin Lv 2', 'New spell: Mend']));
    expect(game.play('swap wait swap wait cast wait*5').now.player).toMatchObject({ hp: 22, maxHp: 40 });
  });

  test('poison hurts until it is cured, but not during a menu', async () => {
    const game = await startArena({ script: onStart('inflict player, status.poison\ngive antidote') });
    expect(game.play('wait*130').now.player.hp).toBe(28);
    expect(game.play('menu wait*130 menu wait').now.player.hp).toBe(28);
    expect(game.play('item wait*130').now.player.hp).toBe(28);
    expect(game.now.items.antidote ?? 0).toBe(0);
  });

  test("a monster's shot inflicts its status", async () => {
    const game = await startArena({ things: [monster('spitter', 152)] });
    expect(wounds(game.play('wait*230')).slice(0, 2)).toEqual([10, 1]);
  });

  test('a burn leaves the hero 1 HP', async () => {
    const game = await startArena({ script: onStart('player.hp = 3\ninflict player, status.burn') });
    expect(game.play('wait*200').now.player.hp).toBe(1);
  });

  test('slowness wears off', async () => {
    const game = await startArena({ script: onStart('inflict player, status.slow') });
    expect(game.play('right*32 wait*240').now.player.x).toBe(72);
    expect(game.play('right*32 wait*10').now.player.x).toBe(120);
  });
});

describe('the town', () => {
  const purse = onStart('give coin, 55');

  test('a shop compares, sells and buys back', async () => {
    const game = await startArena({ things: [['shopkeeper', 56, { store: 'stall' }]], script: purse });
    expect(help(game.press().play('down wait'))).toContain('Attack 6 → 10');
    game.press(2);
    expect(game.now).toMatchObject({ items: { coin: 5 }, tables: { slot: { weapon: { worn: 'blade' } } } });
    expect(game.play('right wait').now.message.options).toEqual(['Stick']);
    expect(game.press().now.items.coin).toBe(10);
  });

  test('an inn restores HP and MP, for its price', async () => {
    const game = await startArena({ things: [['innkeeper', 56, { price: 50 }]], script: purse });
    game.play('cast wait*20').press(2).play('wait*100').press();
    expect(mp(game)).toBe('10/10');
    expect(game.press(2).now).toMatchObject({
      items: { coin: 5 },
      message: { text: 'Come back when you have the coins.' },
    });
  });

  test('a quest is offered, counted, logged and paid once', async () => {
    const game = await startArena({ things: [['quest_giver', 24, { quest: 'mites' }], monster('mite')] });
    game
      .play('left wait')
      .press(3)
      .play('right wait*8 attack wait*30 menu wait down wait right wait')
      .press();
    expect(game.now.texts).toEqual(expect.arrayContaining(['Mites', '1/1']));
    game.play('menu wait left*10 wait').press(5);
    expect(game.texts().filter((text) => text.startsWith('Quest complete'))).toHaveLength(1);
    expect(game.now.items.coin).toBe(37);
  });

  test('a monster drops its coins, its item and the gear that names it', async () => {
    const gear = [
      ...TABLES.gear,
      { name: 'fang', label: 'Fang', slot: 'charm', attack: 1, dropped_by: 'mite' },
    ];
    const game = await startArena({ things: [monster('mite')], tables: { gear } });
    game.play('attack wait*30 right*10 wait*5').press().play('right*12 wait*5');
    expect(game.now).toMatchObject({
      items: { coin: 7, ether: 1 },
      tables: { slot: { charm: { worn: 'fang' } } },
    });
  });

  test('the hero can be named', async () => {
    const game = await startArena({ script: onStart('ask_name') });
    expect(game.play('type:Mio confirm wait').now.texts).toContain('Mio Lv 1');
  });

  test('a companion fights, gains a level, and is still there after a live reload', async () => {
    const game = await startArena({
      things: [monster('mite', 104)],
      script: 'on use key\nrecruit companion.wren, player\nend\non start\ngive key\nend',
    });
    expect(game.play('item wait').press().now.texts).toContain('Wren Lv 1');
    game.play('wait*120');
    expect(game.hits()).toEqual([3]);
    expect(
      (await game.reload({ monsters: TABLES.monsters.map((row) => ({ ...row, hp: 99 })) })).now.texts,
    ).toContain('Wren Lv 2');
  });
});

describe('the pause menu', () => {
  test('changes equipment', async () => {
    const game = await startArena({ things: [monster('dummy')], script: onStart('gear.blade.owned = true') });
    game.play(`${EQUIPMENT} down wait confirm wait menu wait attack wait*20`);
    expect(game.hits()).toEqual([11]);
  });

  test('opens Equipment on what is worn, and compares elements and percentages', async () => {
    const gear = [
      { name: 'brand', label: 'Brand', element: 'fire', critical: 5, owned: 'yes' },
      ...TABLES.gear,
    ];
    const game = await startArena({ tables: { gear } });
    expect(game.play(EQUIPMENT).press().now.message.options).toEqual(['Stick', 'Brand']);
    expect(help(game.play('down wait'))).toContain('Critical 0% → 5% ▲\nElement None → Fire');
    expect(game.press(2).now.tables.slot.weapon.worn).toBe('brand');
  });

  test('uses an item', async () => {
    const game = await startArena({ script: onStart('give potion\nplayer.hp = 5') });
    expect(game.play('menu wait').press(3).now.player.hp).toBe(25);
  });

  test('opens Options and Saves', async () => {
    const game = await startArena();
    game.play('menu wait down wait down wait down wait confirm wait right wait confirm wait');
    expect(game.entries('open')).toMatchObject([{ screen: 'options' }, { screen: 'saves' }]);
  });

  test.each(['cancel wait*3 cancel', 'menu'])('shows the map, which "%s" closes', async (input) => {
    const game = await startArena();
    expect(game.play('menu wait down wait down wait confirm wait*2').now.globals.shows_map).toBe(true);
    expect(game.play(`${input} wait*2`).now).toMatchObject({ held: false, globals: { shows_map: false } });
  });

  test('does not act later on a button that was pressed in it', async () => {
    const game = await startArena();
    game.play('menu wait roll wait cast wait guard wait menu wait*30');
    expect(game.now.player.x).toBe(40);
    expect(mp(game)).toBe('10/10');
  });
});
