// Small games for testing scripts.

import { startGame } from '../../src/game/enter.ts';
import { parseInputText } from '../../src/game/input-text.ts';
import { playSteps, report } from '../../src/game/report.ts';
import { scene } from '../../src/testing/index.ts';
import { layer, load, objects, point, tileset, tmx } from './maps.ts';

export function escapeXml(text) {
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('"', '&quot;');
}

/** Returns a point object whose script is stored as Tiled stores multi-line text. */
export function scriptedPoint(id, type, x, y, script, values = {}, name = '') {
  return point(id, type, x, y, { ...values, script: 'SCRIPT' }, name).replace(
    'type="string" value="SCRIPT"/>',
    () => `>${escapeXml(script)}</property>`,
  );
}

/** Returns a map of 12×7 open tiles, with the hero facing right at pixel 40, 56. */
export function yardMap(mapObjects, parts = []) {
  const ground = layer('ground', Array(7).fill('1'.repeat(12)));
  return tmx(12, 7, [
    tileset(),
    ground,
    ...parts,
    objects([point(1, 'player', 40, 56, { facing: 'right' }), ...mapObjects]),
  ]);
}

/** Returns a session, in which a test plays a game a few inputs at a time and inspects it in between. */
export function createSession(content, language = 'en', game = startGame(content.data, 1)) {
  game.translate = content.languages.get(language);
  const log = [];
  const play = (input) => {
    playSteps(game, parseInputText(input, content.data.ownButtons), log);
    return session;
  };
  const session = {
    game,
    play,
    get now() {
      return report(game, log);
    },
    /** Holds a direction until the hero has moved `tiles` tiles, is blocked or has left the map. */
    walk(direction, tiles) {
      const { hero } = game.state.battle;
      const [x, y] = [hero.cellX, hero.cellY];
      const cellsMoved = () => Math.abs(hero.cellX - x) + Math.abs(hero.cellY - y);
      for (let n = 0; n < 12 * tiles + 2 && cellsMoved() < 2 * tiles && hero === game.state.battle.hero; n++)
        play(direction);
      return play('wait*6');
    },
    /** Presses confirm and releases it for a tick, so that the next press registers. */
    press: (times = 1) => play('confirm wait '.repeat(times)),
    event: (name) => session.now.events.find((event) => event.name === name),
    entries: (type) => log.filter((entry) => entry.type === type),
    texts: (type = 'say') => session.entries(type).map(({ text }) => text),
  };
  return session;
}

/** Loads a game from files in memory and starts a session. It throws on any diagnostic. */
export async function startSession(files, language = 'en') {
  const { content, messages } = await load(files);
  if (messages.length > 0) throw new Error(messages.join('\n'));
  return createSession(content, language);
}

export function loggedTexts(room) {
  return room.log.filter(({ type }) => type === 'log').map(({ text }) => text);
}

/** Runs `lines` as the body of an `on start` handler, and returns the texts that they log. */
export function scriptOutput(lines, scripts = '', ticks = 1) {
  return loggedTexts(
    scene('>.E', { scripts, events: { E: { script: `on start\n${lines}\nend` } } }).play(`wait*${ticks}`),
  );
}
