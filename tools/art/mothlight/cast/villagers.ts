// The body parts of Mira, Granny and the fisher.

import { grid } from '../../picture.ts';
import type { Gear } from '../../sprites/figure.ts';
import { PERSON_DEFAULTS, type Person } from './person.ts';

export const MIRA: Person = {
  ...PERSON_DEFAULTS,
  legInks: 'uon',
  sleeveInk: 'v',
  eyeInks: { calm: 'kf', fierce: 'kk', shut: 'sm' },
  head: {
    down: grid(`
      ....VVVVvv....
      ..VVVwVVVvvv..
      .VVwVVVVvvVvu.
      .VVVvvvvvvvuu.
      .VvgGggffgfuu.
      .vgGgfSSfgffu.
      .fgfSsssSfffe.
      .ffSissssiSfe.
      .yfsIssssIsey.
      ..fSssssssSe..
      ....SsSSsS....`),
    left: grid(`
      ....VVVVvv....
      ..VVVwVVVvvv..
      .VVwVVVVvvVvu.
      .vvvvVVVvvvvu.
      .gGggvvVvvvuu.
      .gGgfgfvvvuuVv
      ..fSSfgffuuuvu
      ..ssissfffeuV.
      .sssIssfsfee.u
      ..sssssSyfee..
      ...SsssS.fe...`),
    up: grid(`
      ....VVVVvv....
      ..VVVwVVVvvv..
      .VVwVVVVvvVvu.
      .VVVVVVvvvvvu.
      .VVVVwvvvvvuu.
      .vVVvvvvvVuuu.
      .fvvvvVVuuuue.
      .fgfuVvvVuffe.
      .ygfVvuuvVfey.
      ..ffgfgffffe..
      ....ffgffe....`),
  },
  torso: {
    down: grid('VvwvvPvu vvwwwsvu vvwwwsuu vPPPPppu vwwwwssu vwwwwssu'),
    left: grid('.wVvvvu. wwvvvvu. wwvvvuu. PPPPppww wwvvvuus wwvvvuuu'),
    up: grid('VVvvvvvu VvvvvvVu vvvvvvuu PPwPPwpp vvvwsvuu vvwvvsuu'),
  },
  drape: {
    down: grid(`
      .........kgfk.
      .........kfGfk
      .........kgfek
      .........kfGfk
      .........kgfek
      .........kyRk.
      ..kVwwwwskgfk.
      .kVvwwwssskek.
      .kvvuPPPpuuuk.
      ..kkkkkkkkkk..`),
    left: grid(`
      ..........kgfk..
      ..........kfGfk.
      ...........kgfek
      ...........kfGfk
      ...........kgfek
      ............kyRk
      ...kwwvvvuuukgfk
      ..kwwsvvuvuukkek
      ..kPPpvvuuuuk.k.
      ...kkkkkkkkk....`),
    up: grid(`
      ......gf......
      .....kfGk.....
      .....kgfk.....
      .....kfGk.....
      .....kgfk.....
      .....kyRk.....
      ..kVvkgfkuuk..
      .kVvvvkevvuuk.
      .kvvuvvuvuuuk.
      ..kkkkkkkkkk..`),
  },
};

const SKIRT = grid('.koonnnnnnmmk. .konnmnnmnmmk. ..kkkkkkkkkk..');

export const GRANNY: Person = {
  ...PERSON_DEFAULTS,
  legInks: 'mnm',
  sleeveInk: 'r',
  head: {
    down: grid(`
      ....w443....
      ...ww4433.y.
      ...443332p..
      ....2222....
      ..ww44w443..
      .ww444344433
      w4443SS34332
      44SssssssS32
      43smmssmmsS2
      .SRssSSssRS.
      ..ssqssqsS..
      ...SsqqsS...`),
    left: grid(`
      .......w443.
      .....yww4433
      ......p44332
      ...ww44w222.
      ..ww4444433.
      .w4434443332
      .43SS3443332
      .sssssS33322
      .smmssSsS322
      sssssRSSS22.
      .sqssSSS22..
      ..SssS......`),
    up: grid(`
      ....w443....
      .y.ww4433...
      ..p443332...
      ...233322...
      ..w4222233..
      .ww443343332
      w44443433332
      444344333322
      443443332322
      .S33333222S.
      ..33232222..
      ....2SS2....`),
  },
  torso: {
    down: grid('RRrrwwrrqq Rrrrryrrqq yrrrrqrqqp .yorrqqnp. .oonyqnmm. .onnnpnmm.'),
    left: grid('.wRRrrrq. .yRrrrrqq .rrrrrqqq .oyrrrqqq .onnyrqqp .onnnypm.'),
    up: grid('RRRrrrrrqq RrryrrRrqq yrrrrRrqqp .yrrrrqqp. .onyrqpmm. .onnypnmm.'),
  },
  drape: { down: SKIRT, left: SKIRT, up: SKIRT },
};

const ROD = grid(`
  ...kPk......
  ..4kPk......
  .4..kpk.....
  .4..kPk.....
  .4..kpk.....
  .4...kpk....
  .4...kok....
  .4...kpk....
  krk..kpk....
  kwk...kok...
  .k....kpk...
  ......kpk...
  ......kok...
  ......kpk...
  .....k4ok...
  .....k3nk...
  ......knk...
  ......knk...
  ......knk...
  .......k....`).cropped(0, 0, 9, 20);

export const FISHER: Person = {
  ...PERSON_DEFAULTS,
  legInks: 'fgf',
  sleeveInk: 'P',
  carry: (view) => {
    const upright: Gear = (frame, [x, y]) =>
      void frame.stamp(view === 'up' ? ROD.mirrored() : ROD, x - (view === 'up' ? 2 : 8), y - 16);
    if (view === 'left') return { offHand: [-7, -7], offGear: upright };
    return { hand: [view === 'up' ? 7 : -7, -7], gear: upright };
  },
  head: {
    down: grid(`
      ...BBBBbb...
      .BBccBBBbbb.
      BBcBBBBbbbba
      .bbbbyybbaa.
      .aBBBBbbbaa.
      .nSSSSSSSSm.
      SnsissssisnS
      SosIsRSsIsmS
      .oooonnoonm.
      .onoossonnm.
      ..onoonnnm..
      ...nnnnmm...`),
    left: grid(`
      .....BBBBbb...
      ...BBccBBBbbb.
      ...BcBBBBbbbba
      ...ybbbbbbbaa.
      BBBBbbaaaaaaa.
      ...SSSSnnnnmm.
      ...ssisnnsnmm.
      ..RssIsonSSm..
      ..oonooonnmm..
      ...soonnnm....
      ..ooonnnm.....
      ...nnnm.......`),
    up: grid(`
      ...BBBBbb...
      .BBccBBBbbb.
      BBcBBBBbbbba
      BBBBBBbbbbaa
      .bbbbbbbaaa.
      .aaaaaaaaaa.
      SonnonnnnmmS
      SonnnnonnmmS
      .onnnnnnnmm.
      .nnmnnmnmmm.
      ..nmSSSSmm..
      ....SSSS....`),
  },
  torso: {
    down: grid('PPPPPppo PfPPPpfo bfbbbafa Pgggggfo Pgyggpfo gggggffe'),
    left: grid('.PPPppo. PPfPppo. bbfbbaa. ggPPppo. gygggff. ggggffee'),
    up: grid('PPPPPppo PfPPPpfo bbfbbfaa PPPffppo gggggffe gggggffe'),
  },
};
