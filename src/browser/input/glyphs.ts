// Draws the icons of the touch controls as SVG. The hints show them too.

import { CONTROL_TABLE, type ControlWith } from '../../game/buttons.ts';

const SVG_NAMESPACE = 'http://www.w3.org/2000/svg';

/** An icon is a square bitmap. Spaces separate its rows, and `#` is a filled pixel. */
const WALK_ICON = '....#.... ...###... ......... .#.....#. ##..#..## .#.....#. ......... ...###... ....#....';

export type Glyph = ControlWith<'touch'> | 'walk';

export function glyph(name: Glyph): SVGElement {
  const rows = (name === 'walk' ? WALK_ICON : CONTROL_TABLE[name].touch.icon).split(' ');
  // Each horizontal run of filled pixels becomes one rectangle in the path.
  const runs = rows.flatMap((row, y) =>
    [...row.matchAll(/#+/g)].map(({ index, 0: { length } }) => `M${index} ${y}h${length}v1h-${length}z`),
  );
  const [svg, path] = [
    document.createElementNS(SVG_NAMESPACE, 'svg'),
    document.createElementNS(SVG_NAMESPACE, 'path'),
  ];
  path.setAttribute('d', runs.join(''));
  svg.setAttribute('viewBox', `0 0 ${rows.length} ${rows.length}`);
  svg.dataset['glyph'] = name;
  svg.append(path);
  return svg;
}
