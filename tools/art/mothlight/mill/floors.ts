// Draws what lies underfoot in the Tidemill: setts, decking, the millrace and its bed.

import { noise } from '../../noise.ts';
import { CLEAR, SHADOW } from '../../palette.ts';
import { grid, Picture, sheet } from '../../picture.ts';
import { block, TILE, type Block } from '../../tiles/tile.ts';
import { PHASES } from '../../tiles/water.ts';
import { blobBlock, borderOffsets, inset } from '../depths/blob.ts';

function variants(count: number, inkAt: (x: number, y: number, seed: number) => string): Block {
  const tiles = Array.from(
    { length: count },
    (_, seed) => new Picture(TILE, TILE, (x, y) => inkAt(x, y, seed)),
  );
  return block('.'.repeat(count), sheet(TILE, [tiles]));
}

/** Bricks in a basket weave, with weed in the joints. */
export function settBlock(): Block {
  return variants(8, (x, y, seed) => {
    const isUpright = ((x >> 3) + (y >> 3)) % 2 === 1;
    const [along, across] = isUpright ? [y, x] : [x, y];
    if (along % 8 === 7 || across % 4 === 3) return noise(x >> 2, y >> 2, seed) > 0.8 ? 'f' : 'e';
    const wear = noise(along >> 3, across >> 2, seed * 2 + Number(isUpright));
    return wear > 0.6 && across % 4 === 0 && along % 8 < wear * 6 ? '2' : '1';
  });
}

/** Rippled silt, which a sluice lays bare. */
export function bedBlock(): Block {
  return variants(8, (x, y, seed) => {
    const ripple = (y + Math.round(Math.sin((x * Math.PI) / 8) * 1.4) + 8) % 8;
    if (noise(x >> 2, y >> 2, seed) < 0.3) return noise(x, y, seed) > 0.96 ? '2' : 'K';
    return ripple === 0 ? '1' : ripple === 1 ? 'e' : 'K';
  });
}

export function deckBlock(): Block {
  return blobBlock((mask, variant) => {
    const deck = new Picture(TILE, TILE, (x, y) => {
      const depth = inset(mask, x, y);
      if (depth === 1) return 'm';
      if (depth < 4) return depth === 2 && (x + y) % 8 < 6 ? 'o' : 'n';
      if (depth === 4 || y % 8 === 7) return 'm';
      const joint = Math.floor(noise(y >> 3, variant, 4) * 34);
      if (x === joint) return 'm';
      if (Math.abs(x - joint) === 2 && y % 4 === 1) return 'm';
      if (y % 8 === 0) return noise(x >> 2, y, variant) > 0.55 ? 'o' : 'n';
      return y % 8 === 4 && x % 8 > 2 && noise(x >> 3, y, variant + 9) > 0.75 ? 'm' : 'n';
    });
    return { frames: [deck] };
  });
}

/** The north bank's kerb, and the piles that hold it up. */
const PILING = grid(`
  3333333233333332
  2222222122222221
  konmkKKKkonmkKKK
  konmkeKekonmke4e
  kgfekeeekgfekeee
  kffekkekkffekekk
  ekkkeeeeekkkeeee`);

function waterInk(x: number, y: number, variant: number, phase: number): string {
  // The swell is the same in every variant, so that any two tiles join.
  const swell = Math.sin(((x + 4 * phase) * Math.PI) / 8 + (y >> 3) * 2.4) * 1.3;
  const band = (y + 8 + Math.round(swell)) % 8;
  const isGlinting = noise(x >> 3, y >> 3, variant * 4 + (phase >> 1)) > 0.8;
  if (band === 3 && swell > 0.4 && isGlinting) return swell > 1.2 ? 'B' : 'b';
  return band === 3 || (band === 4 && swell > -0.6) ? 'a' : 'e';
}

export function raceBlock(): Block {
  return blobBlock((mask, variant) => ({
    flag: 'low',
    frames: PHASES.map(
      (phase) =>
        new Picture(TILE, TILE, (x, y) => {
          const depth = inset(mask, x, y);
          if (depth < 3) return (depth === 1 ? '32' : '21').charAt(Number(x % 8 === 7 || y % 8 === 7));
          const drop = borderOffsets(mask, x, y).find(
            ([across, down]) => Math.abs(across) < 3 && down > 0,
          )?.[1];
          if (drop !== undefined && drop <= PILING.height) return PILING.at(x, drop - 1);
          if (depth === 3) return 'k';
          const isLapping = (x + y + 2 * phase) % 8 < 4;
          if (depth === 4 || drop === PILING.height + 1) return isLapping ? 'b' : 'a';
          return waterInk(x, y, variant, phase);
        }),
    ),
  }));
}

const BARNACLE = grid('.43. 4k32 3321 .11.');
const WEED = grid('..g...G. .gG..gf. .fg.gG.. g.fgf..g fg.gf.gf .ffeffe.');
const STARFISH = grid('...R... ...R... RRRSRRr .rRRRr. ..RrR.. .Rr.rr.');
const ROPE = grid('..pPPPp... .PommmoP.. pomPPpmop. pompmomop. .ponnnop.. ..ooooonpP');
const PUDDLE = grid('...eeeee.... .eeaaaaaee.. eaaBBaaaaaee .eaaaaabaae. ...eeaaaee.. .....eee....');

/** Spilt flour twice, barnacles twice, weed twice, a starfish, rope, a puddle, and a rail each way. */
export function litterBlock(): Block {
  const blank = (): Picture => new Picture(TILE, TILE);
  const flour = (seed: number): Picture =>
    new Picture(TILE, TILE, (x, y) => {
      const depth = 1 - Math.hypot((x - 8) / 8, (y - 8) / 5) + noise(x >> 2, y >> 1, seed) * 0.4;
      if (depth > 0.8) return (x + y) % 2 === 0 ? 'P' : 'p';
      return depth > 0.3 && (x + y) % 2 === 0 ? 'p' : CLEAR;
    });
  const rail = new Picture(TILE, TILE, (x, y) => {
    const iron = `....3K${SHADOW}...3K${SHADOW}...`.charAt(x);
    return iron === CLEAR && x > 1 && x < 14 ? '..onm...'.charAt(y % 8) : iron;
  });
  const tiles = [
    flour(1),
    flour(2),
    blank().stamp(BARNACLE, 3, 4).stamp(BARNACLE, 7, 6).stamp(BARNACLE, 4, 9),
    blank().stamp(BARNACLE, 9, 3).stamp(BARNACLE, 6, 10),
    blank().stamp(WEED, 2, 3).stamp(WEED.mirrored(), 7, 8),
    blank().stamp(WEED, 5, 6),
    ...[STARFISH, ROPE, PUDDLE].map((thing) => blank().centre(thing, 8, 8)),
    rail,
    rail.turned(1),
  ];
  return block('.'.repeat(tiles.length), sheet(TILE, [tiles]));
}
