// Draws the Far Light on its sea cliff, and the Petrel, for the two story cards of the coast.

import { noise } from '../../noise.ts';
import { rampInk } from '../../palette.ts';
import { grid, type Picture, type Point } from '../../picture.ts';
import { Canvas, ditherLevel, over } from './canvas.ts';
import { paintRange } from './mountains.ts';
import { blankScreen } from './sky.ts';

/** The middle of the lamp, on the screen. */
export const LAMP: Point = [300, 33];

const WINDOW = grid('.k. kik kik kIk 333');
const COTTAGE = grid(`
  ...........12.....
  ...........12.....
  ...rrrrrrrrrrrqq..
  ..rRrrRrrRrrrqwwq.
  .rrrrrrrrrrrqww44q
  qqqqqqqqqqqqww444.
  .333333333334i443.
  .wwiIwwmmwww4I443.
  .wwiIwwmmwww44443.
  .444444mm44433333.`);

/** Returns a paint that shades the tower as a cylinder, lit from the left. */
function rounded(ramp: string): (under: string, x: number, y: number) => string {
  return (_: string, x: number, y: number): string =>
    rampInk(ramp, ditherLevel(1.25 + ((x - LAMP[0]) / (9 + (y - 44) / 11)) * 1.5, x, y, 0.4));
}

/** `i` and `I` mark the windows. */
function drawTower(isLit: boolean): Picture {
  const tower = blankScreen()
    .fill(rounded('w43'), '290,46 310,46 316,112 284,112')
    .fill(
      (under, x, y) => (under === '.' ? under : rounded('Rrq')(under, x, y)),
      '280,56 ~300,63 320,56 320,67 ~300,74 280,67|280,81 ~300,88 320,81 320,93 ~300,100 280,93',
    )
    .fill(rounded('321'), '282,107 ~300,112 318,107 319,118 281,118|286,43 314,43 310,49 290,49')
    .stroke('K', '290,49 310,49|287,112 287,114|306,113 306,116|312,111 312,113')
    .fill('m', '296,118 296,108 ~299,103 302,108 302,118')
    .fill(rounded(isLit ? 'wwy' : 'poo'), '291,25 309,25 309,43 291,43')
    .fill(rounded('Gfe'), '288,26 ~291,16 300,14 ~309,16 312,26')
    .disc('y', 300, 13, 2)
    .stroke('p', '300,7 300,11');
  if (isLit) tower.stroke('R', '291,26 291,42|308,26 308,42').stroke('y', '296,26 296,29|303,26 303,29');
  else tower.stroke(over('po', 'n'), '291,28 309,28|291,31 309,31|291,34 309,34|291,37 309,37|299,26 299,42');
  tower.stamp(WINDOW, 297, 51).stamp(WINDOW, 301, 74).stamp(WINDOW, 294, 98).stand(COTTAGE, 329, 118);
  const outlined = blankScreen().stampOutlined(tower, 'k').stroke('k', '285,38 314,38');
  for (let x = 285; x < 316; x += 4) outlined.stroke('k', `${x},38 ${x},42`);
  return outlined.recoloured('iI', isLit ? 'yR' : 'kk');
}

export function drawFarLight(isLit: boolean): Picture {
  const cliff = blankScreen();
  paintRange(cliff, {
    skyline:
      '226,216 238,168 244,160 247,170 252,138 260,119 274,122 290,116 312,122 334,116 358,124 372,121 385,130',
    inks: isLit ? 'KoKoSK' : 'kKk11k',
    snowY: 0,
    mistY: 230,
    lightX: -Infinity,
    seed: 3,
  });
  const turf = blankScreen()
    .fill(
      'f',
      '256,122 ~262,113 290,113 340,113 ~366,114 385,122 385,134 ~366,126 350,129 ~330,123 312,128 ~292,122 278,127 ~266,122 256,122',
    )
    .paintEdge('g', 0, -4)
    .paintEdge('H', -1, -1)
    .paintEdge('e', 0, 2)
    .fill('p', '296,117 302,117 ~296,122 280,123 274,122 ~292,121 296,117');
  for (let x = 260; x < 384; x += 3) {
    if (noise(x, 8) < 0.5) turf.stroke(over('fg', 'G'), `${x},${118 + Math.floor(noise(x, 9) * 6)}`);
  }
  if (isLit)
    cliff.stamp(
      cliff.mapped((ink, x, y) =>
        ink === 'o' ? rampInk('Sonu', ditherLevel((x + y - 372) / 26, x, y, 0.4)) : ink,
      ),
    );
  const buildings = turf.stamp(drawTower(isLit));
  return cliff.stamp(isLit ? buildings : buildings.recoloured('w4321RrqGHgfepoynm', '321KK1KkaKKkk1K2kk'));
}

/** The Petrel under full sail, heading right. Her waterline is the picture's bottom edge. */
export function drawPetrel(): Picture {
  const boat = new Canvas(70, 68)
    .stroke('m', '36,2 36,56|11,50 36,51|56,54 68,50')
    .fill('r', '34,16 17,7 ~16,30 10,48 ~22,46 34,49')
    .fill(over('r', 'q'), '34,16 30,14 ~26,32 29,49 35,49')
    .stroke('R', '18,10 ~17,30 12,46')
    .stroke('q', '23,12 ~22,30 19,46')
    .fill('P', '20,31 26,31 25,37 19,37')
    .fill('w', '38,8 ~57,26 65,49 ~50,45 39,50 ~44,30 38,8')
    .fill(over('w', 's'), '38,12 ~50,32 46,49 38,51')
    .fill('w', '34,4 34,14 21,7')
    .fill('y', '37,1 46,3 37,5')
    .fill('a', '7,53 ~32,60 60,52 ~57,63 50,68 13,68 ~8,62 7,53')
    .fill(over('a', 'K'), '6,63 ~32,68 58,61 56,68 6,68')
    .stroke('w', '8,56 ~32,63 57,55')
    .stroke('P', '7,53 ~32,60 59,52')
    .stamp(grid('.gg. gggg .ss. .rr. gggf'), 14, 50)
    .stamp(grid('s.ww. s.ss. .Bbb. ..ww.'), 46, 51);
  return boat.outlined();
}
