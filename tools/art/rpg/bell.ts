// Draws the town's bell, the frame that it hangs in, and the practice dummy.

import { SHADOW } from '../palette.ts';
import { grid, Picture } from '../picture.ts';
import { shadowedFrame, SMALL_FRAME, type FrameShape } from '../sprites/actor.ts';
import { sheared } from './monster.ts';

export const BELL_FRAME: FrameShape = { size: 48, feet: [24, 44] };

export const BELL = grid(`
  .......ypon.......
  .......y..n.......
  ......yyyppo......
  ....yywwyyppoo....
  ...yywwyyyypoon...
  ...ywwyyyyppoon...
  ...poooooonnnnm...
  ...ywwyycyppoon...
  ...ywyycwBppoon...
  ...ywyyBBbppoon...
  ..yywyyybyppooon..
  ..ywwyyyyyppooon..
  ..ywyyyyyyppooon..
  .ppooooooonnnnnmm.
  .ywwyyyyyypppooon.
  ywwyyyyyyyppppooon
  pyyyyyypppppoooonn
  .oooonnnnnnnnmmmm.`);
const CLAPPER = grid('.21. 3221 .11.');

function drawFrame(): Picture {
  const post = new Picture(4, 29, (x, y) => (y % 9 === 4 && x === 1 ? 'o' : 'ppon'.charAt(x)));
  const footing = grid('.44433. 4w44332 4433322 3332221');
  const roof = new Picture(42, 9, (x, y) => {
    if (Math.abs(x - 20.5) > 13 + y) return '.';
    if (y === 0) return 'c';
    if (y === 8) return 'a';
    return y % 3 === 2 || (x + Math.floor(y / 3) * 2) % 5 === 0 ? 'b' : 'B';
  });
  const timber = new Picture(46, 42)
    .stamp(post, 6, 10)
    .stamp(post, 36, 10)
    .box(4, 10, 38, 2, 'n')
    .box(4, 12, 38, 1, 'o')
    .line([10, 16], [13, 13], 'o', 2)
    .line([34, 16], [31, 13], 'n', 2)
    .stamp(grid('32 21'), 22, 13)
    .stand(footing, 8, 42)
    .stand(footing, 38, 42)
    .stamp(roof, 2, 1);
  return new Picture(48, 48).oval(24, 42, 21, 4, SHADOW).stamp(timber.outlined());
}

function drawSwung(swing: number): Picture {
  const bell = new Picture(18, 21).stamp(CLAPPER, 7 + swing * 3, 17).stamp(BELL);
  const tilted = new Picture(18, 25, (x, y) => bell.at(x, y - 2 + Math.round((swing * (x - 8.5)) / 5)));
  return sheared(tilted, -swing * 5).outlined();
}

/** The bell on the ground, the empty frame, then the bell at rest and swung each way, in the frame and alone. */
export function bellFrames(): Picture[] {
  const swings = [0, -1, 1];
  return [
    shadowedFrame(BELL_FRAME, 11).stand(BELL.outlined(), 24, 45),
    drawFrame(),
    ...swings.map((swing) => drawFrame().stand(drawSwung(swing), 24 + swing * 4, 39)),
    ...swings.map((swing) => new Picture(48, 48).stand(drawSwung(swing), 24 + swing * 4, 46)),
  ];
}

const DUMMY = grid(`
  ........y.y.......
  .......PPPpp......
  ......PsPPPpo.....
  ......PmPPmpo.....
  ......PPPPppo.....
  .......pmmpo......
  y......nnnn......y
  yyooooPPPPppnnnnyp
  y.nnnPPwwwwpommm.p
  .....Pwwrrw4o.....
  .....Pwrwwq4o.....
  .....Pwrw4q4o.....
  .....pw4qq44o.....
  ......p4444o......
  ......nnnnmm......
  .....yy.yp.pp.....
  ........on........
  ........on........
  ........on........
  ......oonnnm......`);

/** The dummy at rest, then rocking from a blow. */
export function dummyFrames(): Picture[] {
  return [0, 5, -4, 2].map((tilt) =>
    shadowedFrame(SMALL_FRAME).stand(sheared(DUMMY, tilt).outlined(), 16, 29),
  );
}
