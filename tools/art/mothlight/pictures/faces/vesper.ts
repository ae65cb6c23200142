// Draws Vesper's portrait.

import { grid, type Picture } from '../../../picture.ts';
import { over } from '../canvas.ts';
import { paintAntenna, paintEyeSpot, paintFur } from '../plumage.ts';
import { faceLayer } from './bust.ts';

const FEATURES = grid(`
  ............V.........
  ...........VvV........
  ..........VvuvV.......
  ...........VvV........
  ............V.........
  ...kkkk.........kkk...
  k.kuuukk.......kuuukk.
  .kuwwuukk......kwwuukk
  .kuwwukuk......kwwkuk.
  .kvuukkuk......kukkvk.
  ..kvVVVvk......kvVVk..
  ...kVccVk......kVck...
  ....kkkk........kk....
  ..sss.............ss..
  ..........S...S.......
  ...........qqq........`);

export function drawVesper(): Picture {
  const wings = faceLayer()
    .fill('v', '22,36 ~14,17 2,14 ~0,26 4,36 ~0,42 3,48 45,48 ~48,42 45,36 ~48,26 46,17 ~36,20 30,36')
    .fill(over('v', 'a'), '0,34 10,40 40,40 48,34 48,48 0,48')
    .stroke(over('v', 'V'), '16,32 12,24|38,30 44,21|40,32 44,28')
    .stroke(over('a', 'B'), '9,41 4,46|40,41 43,46')
    .paintEdge('s', 0, -1);
  paintEyeSpot(wings, 7, 24, 3.6);
  const ruff = faceLayer();
  paintFur(ruff, [25, 35], [12, 6], 6, 'ssp');
  paintFur(ruff, [26, 32], [11, 6], 5, 'wwP');
  const head = faceLayer()
    .fill('w', '14,26 ~13,15 22,14 23,11 26,13 29,11 30,14 ~39,16 38,27 ~36,35 28,37 ~17,36 14,26')
    .paintEdge('s', 1, 2);
  const antennae = faceLayer();
  paintAntenna(antennae, '21,15 ~18,3 5,3', 4);
  paintAntenna(antennae, '31,15 ~33,3 44,3', 3.6);
  return faceLayer()
    .stampOutlined(wings, 'k')
    .stampOutlined(ruff, 'm')
    .stampOutlined(antennae, 'm')
    .stampOutlined(head, 'p')
    .stamp(FEATURES, 16, 17);
}
