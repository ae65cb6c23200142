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
  eyeInks: { calm: 'wk', fierce: 'wk', shut: 'wm' },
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
      wsssSSSssSS4
      wswwwsswwwS4
      w4ssIssIsS43
      .wSsssSsSS4.
      .wwwwww4w44.
      ..wwwSS444..`),
    left: grid(`
      ...sssssS...
      ..swwssssS..
      .sswssssSSS.
      .sSSssssww44
      wwwwsssww443
      .ssIssSsS443
      ssssswwSS43.
      .wwwwww443..
      .Swwww44....`),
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
