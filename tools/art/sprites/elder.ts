// The body parts of the built-in village elder.

import { grid } from '../picture.ts';
import { SMALL_FRAME } from './actor.ts';
import type { Figure, Gear } from './figure.ts';

const STAFF = grid(
  '.Ppo. Pn.on p..on ..po. ..o.. ..p.. ..o.. ..o.. ..o.. ..o.. ..o.. ..o.. ..n.. ..n.. ..n.. ..n..',
).outlined();

export const ELDER: Figure = {
  frame: SMALL_FRAME,
  legInks: 'anm',
  sleeveInk: 'b',
  handInk: 's',
  eyeInks: { calm: 'km', fierce: 'kk', shut: 'sm' },
  carry: (view) => {
    const upright: Gear = (frame, [x, y]) => void frame.stand(STAFF, view === 'up' ? x : x - 1, y + 7);
    if (view === 'left') return { offHand: [-8, -7], offGear: upright };
    return { hand: [view === 'up' ? 8 : -8, -7], gear: upright };
  },
  head: {
    down: grid(`
      ...sssssS...
      ..swwssssS..
      .sswsssssSS.
      4sssssssssS3
      w443ssss3443
      wSsissssisS3
      4SsIsSSsIsS3
      .4wwwwwww43.
      .4ww4nn4w43.
      ..wwwwww43..`),
    left: grid(`
      ...sssssS...
      ..swwssssS..
      .sswssssSSS.
      .sssssssS443
      4443sss4w443
      .ssissSsS443
      sssIssSSS43.
      .wwwww4443..
      .n4www443...
      .wwww43.....`),
    up: grid(`
      ...sssssS...
      ..swwssssS..
      .sswsssssSS.
      wsssssssSSS4
      wwsssssSSS44
      wwwwSSSS4443
      .wwww4w4443.
      .4w4w444343.
      ..4.4433.3..`),
  },
  torso: {
    down: grid('.Bwwww44b. BBbwww43ba BBbww43aba Bbbbw4abaa Bbbbb4bbaa yyyyypppoo'),
    left: grid('wwww4bba. .ww4Bbbaa .w4Bbbbaa .4BBbbbaa .BBbbbaaa .yyypppoo'),
    up: grid('.BBBbbbba. BBypppppaa BBbyppoaaa Bbbbpoabaa Bbbabbabaa yyyyypppoo'),
  },
};
