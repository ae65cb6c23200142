// A game whose progress is one number: each talk gives a gem. Both of its maps are alike.

import { scriptedPoint, yardMap } from './scripts.ts';

const mine = (other) =>
  yardMap([
    scriptedPoint(2, 'event', 56, 56, 'on talk\ngive gem\nend'),
    scriptedPoint(
      3,
      'event',
      8,
      8,
      `on parallel\nif pressed(jump)\nsave\nend\nif pressed(item)\ntransfer "${other}"\nend\nend`,
    ),
  ]);

/** Confirm gives a gem, jump runs `save`, and the item button leads to the other map. */
export const GEM_GAME = {
  'game.json': JSON.stringify({
    id: 'gems',
    start: 'a.tmx',
    items: { gem: { most: 999 } },
    translations: { ja: 'ja.json' },
  }),
  'ja.json': '{}',
  'a.tmx': mine('b.tmx'),
  'b.tmx': mine('a.tmx'),
};

export const gemsIn = (progress) => progress?.items.find(({ name }) => name === 'gem')?.count ?? 0;
