// Assembles the second act's two bosses and their rooms, by output path.

import { encodeIndexed } from '../../indexed-png.ts';
import { sheet } from '../../picture.ts';
import { drawRipples } from '../depths/pits.ts';
import { FACE_SIZE } from '../pictures/faces/bust.ts';
import { collectionFiles, passable } from '../town/collection.ts';
import { drawGate, lampFrames } from './fittings.ts';
import { drawLanternRoom, drawLamplight, drawOpenWindows } from './lantern-room.ts';
import { drawLureFace, lureFrames, splashFrames } from './lure.ts';
import { drawMeridianFace, meridianFrames } from './meridian.ts';
import { drawMillpool, sluiceFrames, wheelFrames } from './millpool.ts';
import { BOSS_FRAME, steps } from './shapes.ts';
import { shotPictures } from './shots.ts';

export function bossesFiles(): Record<string, Buffer | string> {
  const [lure, meridian] = [lureFrames(), meridianFrames()];
  // No sheet is wider than 4096 px, which is all that some phones allow.
  const pictures = {
    lure: sheet(BOSS_FRAME, [lure]),
    meridian: sheet(BOSS_FRAME, [meridian.slice(0, 24)]),
    'meridian-stopped': sheet(BOSS_FRAME, [meridian.slice(24)]),
    splash: sheet(BOSS_FRAME, [splashFrames()]),
    faces: sheet(FACE_SIZE, [[drawLureFace(), drawMeridianFace()]]),
    lamp: sheet(80, [lampFrames()]),
    gates: sheet(48, [[drawGate('K13'), drawGate('opy')]]),
    lamplight: drawLamplight(),
    millpool: drawMillpool(),
    'lantern-room': drawLanternRoom(),
    'open-windows': drawOpenWindows(),
  };
  const images = [
    ...Object.entries(pictures).map(([name, picture]) => [name, encodeIndexed(picture)] as const),
    ...Object.entries(shotPictures()),
  ];
  const ripples = steps(4, (step) => drawRipples(step, 1).recoloured('a', '.'));
  return {
    ...Object.fromEntries(images.map(([name, png]) => [`tilesets/mothlight/bosses/${name}.png`, png])),
    ...collectionFiles('millpool-props', [
      passable('wheel', wheelFrames()),
      passable('sluice', sluiceFrames()),
      passable('ripples', ripples),
    ]),
  };
}
