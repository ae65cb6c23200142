// Assembles the sprite sheets of the coast's enemies, by output path.

import { encodeIndexed } from '../../indexed-png.ts';
import { sheet, type Picture } from '../../picture.ts';
import { actorSheet, type View } from '../../sprites/actor.ts';
import { FOE_FRAME, type Clips } from './frames.ts';
import { gullClips } from './gull.ts';
import { hermitClips, shellClips } from './hermit.ts';
import { limpetClips } from './limpet.ts';
import { lurkerClips } from './lurker.ts';
import { midgeClips } from './midge.ts';
import { encodeGlare, prismClips } from './prism.ts';
import { toadClips } from './toad.ts';

const oneRow = (clips: Clips): Picture => sheet(FOE_FRAME.size, [Object.values(clips).flat()]);

const fourRows = (clipsOf: (view: View) => Clips): Picture =>
  actorSheet(FOE_FRAME, (view) => Object.values(clipsOf(view)).flat());

/** game.json refers to frames by column, so a new frame goes at the end of its sheet. */
export function coastFoesFiles(): Record<string, Buffer> {
  const sheets = {
    toad: fourRows(toadClips),
    midge: fourRows(midgeClips),
    gull: fourRows(gullClips),
    'gull-side': fourRows(() => gullClips('left', false)),
    limpet: oneRow(limpetClips(false)),
    'limpet-cracked': oneRow(limpetClips(true)),
    lurker: oneRow(lurkerClips()),
    hermit: fourRows((view) => hermitClips(view, true)),
    'hermit-bare': fourRows((view) => hermitClips(view, false)),
    'hermit-shell': oneRow(shellClips()),
    prism: oneRow(prismClips()),
  };
  const folder = 'tilesets/mothlight/coast-foes';
  return {
    ...Object.fromEntries(
      Object.entries(sheets).map(([name, art]) => [`${folder}/${name}.png`, encodeIndexed(art)]),
    ),
    [`${folder}/glare.png`]: encodeGlare(),
  };
}
