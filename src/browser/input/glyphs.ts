// Draws the icons of the touch controls as SVG. The hints show them too.

import { CONTROL_TABLE, type ControlWith } from '../../game/buttons.ts';

const SVG = 'http://www.w3.org/2000/svg';

const WALK_ICON = '....#.... ...###... ......... .#.....#. ##..#..## .#.....#. ......... ...###... ....#....';

export type Glyph = ControlWith<'touch'> | 'walk';

export function glyph(name: Glyph): SVGElement {
  const rows = (name === 'walk' ? WALK_ICON : CONTROL_TABLE[name].touch.icon).split(' ');
  const runs = rows.flatMap((row, y) =>
    [...row.matchAll(/#+/g)].map(({ index, 0: { length } }) => `M${index} ${y}h${length}v1h-${length}z`),
  );
  const [picture, path] = [document.createElementNS(SVG, 'svg'), document.createElementNS(SVG, 'path')];
  path.setAttribute('d', runs.join(''));
  picture.setAttribute('viewBox', `0 0 ${rows.length} ${rows.length}`);
  picture.dataset['glyph'] = name;
  picture.append(path);
  return picture;
}
