// Draws the sheets of the grass tuft and the pot: two idle frames, then four of breaking apart.

import { noise } from '../noise.ts';
import { grid, Picture, sheet } from '../picture.ts';
import { shadowedFrame, SMALL_FRAME } from './actor.ts';

const TUFT = grid(`
  .......L........
  ...L...LH...L...
  ...LH..LH..LH...
  ...LH.LLHg.LH...
  L..HLgLHHgLHg..H
  LH.gLHLHhgLHg.LH
  .LHgLHgHhfHhgLHg
  .LHhfHgHgLHgfHh.
  .HLHfHhfgLHfHHg.
  ..HHhfhLfHgfHhg.
  L.gHhfgLHfgHhgf.
  HHfghgfHHfHhgfHh
  .HhfggfHgfhgfhg.
  ..ggffgfgfgffgf.
  ....fefefeefe...`);

const POT = grid(`
  ...ssssSSo...
  ..sSmmmmmSo..
  ..sSmkkkmSn..
  ...SsssSon...
  ...nnnnnnm...
  .SsssSSSSoon.
  SswsSSSSSoonn
  SssSSSSSooonn
  aBbSaBbSabana
  SabBbabbaoaam
  oSSSSSSooonnm
  .oSSSoooonnm.
  ..oooonnnnm..
  ...nnnnmmm...`);

const LEAVES = [grid('..LL .LLH LLH. H...'), grid('LL.. LLHH .HHg'), grid('.L LL LH H.')];
const SHARDS = [grid('ssS. SSoo .on.'), grid('.s. sSo Bba'), grid('sS So .n')];

/** Pieces rise and fall on an arc, and shrink to specks in the last frame. */
function burstFrames(pieces: readonly Picture[], remains: Picture, outline: string): Picture[] {
  return [0, 1, 2, 3].map((step) => {
    const frame = new Picture(32, 32);
    if (step < 2) frame.stand(remains.outlined(outline), 16, 28);
    for (let index = 0; index < 9; index++) {
      const piece = pieces[index % pieces.length]?.turned(step + index);
      if (!piece) continue;
      const angle = (index * 2 * Math.PI) / 9 + 0.3;
      const distance = ([7, 10.5, 12.5, 14][step] ?? 0) * (index % 2 ? 0.5 + 0.2 * noise(index, 0) : 1);
      const x = Math.round(16 + Math.cos(angle) * distance);
      const y = Math.round(([18, 15, 16, 19][step] ?? 0) + Math.sin(angle) * distance * 0.8);
      frame.centre(step === 3 ? piece.cropped(0, 1, 2, 2) : piece.outlined(outline), x, y);
    }
    return frame;
  });
}

function idleFrame(picture: Picture, outline: string): Picture {
  return shadowedFrame(SMALL_FRAME, 8).stand(picture.outlined(outline), ...SMALL_FRAME.feet);
}

export function drawGrass(): Picture {
  const wide = TUFT.cropped(-1, 0, 18, TUFT.height);
  const swayed = wide.mapped((_, x, y) => wide.at(y < 6 ? x - 1 : x, y));
  const stubble = grid('.L..L.H.L. HHgLHgHgHg .gfgfgfgf.');
  return sheet(32, [[idleFrame(wide, 'e'), idleFrame(swayed, 'e'), ...burstFrames(LEAVES, stubble, 'e')]]);
}

export function drawPot(): Picture {
  const gleaming = POT.mapped((ink, x, y) => (ink === 's' && x < 4 && y > 4 ? 'w' : ink));
  const base = grid('S...s...o. oSmSSomonm .oooonnnm.');
  return sheet(32, [[idleFrame(POT, 'k'), idleFrame(gleaming, 'k'), ...burstFrames(SHARDS, base, 'm')]]);
}
