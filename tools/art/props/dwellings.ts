// Draws the cottage, the well and the tent.

import { drawCourses, IVY } from '../masonry.ts';
import { noise } from '../noise.ts';
import { CLEAR, SHADOW } from '../palette.ts';
import { grid, Picture } from '../picture.ts';

const WINDOW = grid(`
  ..mmmmmmmmmm..
  Bbmaaamaaambba
  Bbmacbmabbmbba
  bamcbbmbbcmbaa
  Bbmmmmmmmmmbba
  BbmbbBmbcBmbba
  bambBBmcBBmbaa
  .GrGgyGGwgGrg.
  .gGgfGgrfGgff.
  .poooooooooon.
  .nnnnnnnnnnnm.`);

/** Draws a roof. `hip` is how many pixels its ridge is inset at each end. */
function drawShingles(width: number, height: number, hip: number): Picture {
  return new Picture(width, height, (x, y) => {
    const inset = Math.round(hip * (1 - y / height));
    if (x < inset || x >= width - inset) return CLEAR;
    if (y < 3) return 'sRq'.charAt(y);
    const row = Math.floor((y - 3) / 5);
    const along = x + (row % 2) * 3;
    const [u, v] = [along % 6, (y - 3) % 5];
    if (x < inset + 2) return 'R';
    if (x >= width - inset - 2 || v === 4 || (v === 3 && (u === 0 || u === 5))) return 'q';
    if (u === 5) return v > 0 ? 'q' : 'r';
    const light = noise(Math.floor(along / 6), row) * 0.6 + 0.9 - x / width - y / height / 2;
    return light > 0.75 || (light > 0.2 && v === 2 && u < 4) ? 'R' : 'r';
  });
}

export function drawCottage(): Picture {
  const walls = new Picture(64, 30, (x, y) => (y < 5 ? 'p' : noise(x >> 1, y) > 0.93 ? 'P' : 's'));
  walls.stamp(drawCourses(64, 5), 0, 25).box(0, 23, 64, 2, 'n').box(0, 0, 64, 2, 'm');
  for (const x of [0, 21, 40, 61]) walls.box(x, 2, 3, 22, 'n').box(x, 5, 1, 18, 'o');
  walls.stamp(WINDOW, 5, 8).stamp(WINDOW, 45, 8);
  const door = new Picture(12, 20, (x, y) => {
    if (Math.min(x, 11 - x) + y < 2) return CLEAR;
    if ((y === 5 || y === 15) && x < 8) return '1';
    return x % 4 === 3 || y < 2 ? 'n' : 'o';
  });
  walls.stand(door.stamp(grid('y R'), 9, 10).outlined('m'), 32, 30);
  const chimney = new Picture(10, 16)
    .stamp(drawCourses(8, 11), 1, 5)
    .stamp(grid('w444444443 4kkkkkkkk3 4KKKKKKKK3 4444443333 2222221111'));
  return new Picture(80, 80)
    .box(10, 50, 68, 30, SHADOW)
    .stand(walls.outlined(), 40, 79)
    .stand(IVY, 66, 79)
    .stand(drawShingles(76, 38, 8).outlined(), 40, 51)
    .stamp(chimney.outlined(), 52, 5)
    .stand(grid('44444444444443 33333333333322').outlined('K'), 40, 80);
}

export function drawWell(): Picture {
  const courses = drawCourses(24, 15);
  const drum = courses.mapped((_, x, y) => {
    const sag = Math.round(5 * Math.sqrt(1 - ((x - 11.5) / 12) ** 2));
    return y - sag < 8 ? courses.at(x, y - sag) : CLEAR;
  });
  const well = new Picture(30, 38).stamp(drum, 3, 25);
  well.oval(15, 25, 12, 6, '4').oval(15, 25, 9, 4, 'K').oval(15, 27, 7, 2, 'a').box(12, 27, 3, 1, 'B');
  for (const x of [3, 25]) well.box(x, 12, 2, 14, 'n').box(x, 15, 1, 11, 'o');
  well.box(5, 15, 20, 1, 'n').box(15, 16, 1, 3, 'P').stamp(grid('3mmm2 poonn .onn.'), 13, 19);
  return new Picture(32, 40)
    .oval(17, 35, 15, 5, SHADOW)
    .stamp(well.stamp(drawShingles(30, 13, 3)).outlined());
}

export function drawTent(): Picture {
  const canvas = new Picture(46, 42, (x, y) => {
    const across = x + 0.5 - 23;
    const eave = 24 - (across / 23) ** 2 * 4 + (x % 4 === 0 ? 0 : 1);
    const radius = y <= eave ? 1 + 23 * (y / 20) ** 1.25 : 20 + (y - 24) / 9;
    if (Math.abs(across) > radius || y > 41 - (across / 23) ** 2 * 5) return CLEAR;
    const turn = across / radius;
    if (y > eave && y <= eave + 1) return 'm';
    if (y > eave && Math.abs(across) < (y - 22) / 3) return y > 38 ? 'K' : 'k';
    if (y > eave && Math.abs(across) < (y - 22) / 2) return across < 0 ? 'P' : 'p';
    if (y <= eave && y > eave - 1) return turn > 0.45 ? 'o' : 'y';
    const shade = (turn < -0.25 ? 0 : turn < 0.45 ? 1 : 2) + (y > eave && y < eave + 4 ? 1 : 0);
    const seam = Math.abs(((Math.asin(turn) * 2.2 + 10.5) % 1) - 0.5) > 0.5 - 1.2 / radius;
    const trim = y < 7 || (y > eave - 5 && y <= eave) || y > 38 - (across / 23) ** 2 * 5;
    return trim ? 'rrqq'.charAt(shade) : 'sPpon'.charAt(shade + (seam ? 1 : 0));
  });
  const flag = grid('y..... nRRr.. nrrrrq nrq... n..... n.....').outlined();
  return new Picture(48, 56).oval(25, 49, 23, 7, SHADOW).stamp(flag, 22, 4).stand(canvas.outlined(), 24, 54);
}
