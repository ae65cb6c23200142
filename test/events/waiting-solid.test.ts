// A solid event that starts under someone waits for them to leave, and misses nothing meanwhile.

import { expect, test } from 'vitest';
import { scene } from '../../src/testing/index.ts';

const SCRIPTS = `stat weight = 0
event stone
  solid
  on start
    self.weight = 3
    log "start"
  end
  on talk
    log "talk"
  end
end
event gate
  temp open = false
  on signal lever
    open = true
  end
  page
    solid
  page when open
    through
end
event ghost
  on signal lever
    log "ghost"
  end
  page when false
end`;

const spawning = (name) =>
  scene('.>...', { scripts: `${SCRIPTS}\non start\nspawn ${name}, player\nwait 2\nsignal lever\nend` });
const logsOf = ({ log }) => log.flatMap(({ type, text }) => (type === 'log' ? text : []));

test('its start handler runs, and it turns solid once the hero has left', () => {
  const room = spawning('stone').play('wait*5 confirm right*24 wait*6 left*40');
  expect(logsOf(room)).toEqual(['start']);
  expect([room.player.x, room.events[0].stats]).toEqual([40, { weight: 3 }]);
});

test('it hears the signal that opens it', () => {
  expect(spawning('gate').play('wait*5 right*24 wait*6 left*60').player.x).toBe(8);
});

test('an event that has no true page still hears nothing', () => {
  expect(logsOf(spawning('ghost').play('wait*9'))).toEqual([]);
});
