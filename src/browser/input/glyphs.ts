// The small pictures on the touch controls, which the hints show too.

const SVG = 'http://www.w3.org/2000/svg';

const GLYPHS = {
  walk: '....#.... ...###... ......... .#.....#. ##..#..## .#.....#. ......... ...###... ....#....',
  attack: '.......## ......### .....###. #...###.. ##.###... .####.... ..##..... .#.##.... #...##...',
  jump: '....#.... ...###... ..#####.. .#######. ...###... ...###... ...###... ......... .#######.',
  item: '..#####.. ...#.#... ...#.#... ..#...#.. .#.....#. ######### ######### ######### .#######.',
  menu: '......... ######### ......... ......... ######### ......... ......... ######### .........',
} as const;

export type Glyph = keyof typeof GLYPHS;

export function glyph(name: Glyph): SVGElement {
  const rows = GLYPHS[name].split(/ +/);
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
