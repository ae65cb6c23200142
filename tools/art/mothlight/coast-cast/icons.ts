// Draws the second act's tools and treasures, and the icons of the pause menu.

import { grid, type Picture } from '../../picture.ts';

export const FINDS: Readonly<Record<string, Picture>> = {
  hook: grid(`
    ......ww43...
    .....w4..32..
    .....4....32.
    ..........42.
    .......w..42.
    ......w43432.
    .....yy.322..
    ....yRo......
    .PPPpo.......
    Pp.oPp.......
    Po.Pp.p......
    pPPo..o......
    .oopppo......`),
  mirror: grid(`
    ...yyyyp...
    ..ywwccBp..
    .ywwccwBbo.
    .ywccwBBbo.
    .yccwBBcbo.
    .ycwBBcbbo.
    ..pBBbbbo..
    ...ppyoo...
    ....yro....
    .....p.....
    ....ypo....
    ....ypo....
    .....o.....`),
  tower_key: grid(`
    ....yy....
    ..yyyppo..
    .yycwwcpo.
    .ypwyycpo.
    .ypcycBpo.
    ..ppppoo..
    ...gyoo...
    ....yo....
    ....yo....
    ....yoyp..
    ....yog...
    ....yoypo.
    ....po....`),
  bottle: grid(`
    ..........Pp.
    .........cPon
    ........cwgn.
    .....cccwgf..
    ....cwwggf...
    ...cwgwwgf...
    ..cwgwwsgf...
    .cwgrwsggf...
    cwgwwrggf....
    cgwwsggf.....
    gggsggf......
    .gggff.......
    ..fff........`),
  locket: grid(`
    ...4w4w43...
    ..w......3..
    ..4......2..
    ...w....3...
    ....4..2....
    .....yp.....
    ...yyyyppo..
    ..ywyrpRrpo.
    ..yyrRrrrqo.
    ..yyrrrrqqo.
    ..yyprrqqpo.
    ...pppqqoo..
    ....oooon...`),
};

export const MENU_ICONS: Readonly<Record<string, Picture>> = {
  satchel: grid(`
    ....oooonn....
    ...o......n...
    ..o........m..
    .PPPPPPPppppo.
    PPpppppppppoon
    Pppppppppppoon
    ppppppnnpppoon
    nopppyyyRpoonm
    onnnnymmRnnnmm
    oooooyRRRonnnm
    oooooonnoonnnm
    onooooooonnnmm
    .nnnnnnnnmmmm.`),
  journal: grid(`
    .qRrrrrrrrrq.
    qyRrrrrrrrrq4
    qqrryyyyprrqw
    qqrrywwspqrqw
    qyrryyppoqrq4
    qqrrrqqqqqyyp
    qqrrrrrrrryop
    qyrrrrrrrrrq4
    qqrrrrrrrrqqw
    qqqqqqqqqqqq4
    qwwwBbwww4443
    .qqqBbqqqqqq.
    ....B.b......`),
  chart: grid(`
    wwss.....wwssP
    wsssPPPppwssss
    wGGsPPPppsrsrs
    GHGGgPPppssrss
    GGHGggPpnsrsrs
    sGGGgPnppsssss
    ssGsnPPppssscc
    ssnsPPPppsccBc
    snssPPBBbccBcc
    ssssPBBbbcBccc
    PPPpBBbbbccBBB
    ....Bbbbb.....`),
  compass: grid(`
    ......yp......
    ....yyyppo....
    ..yyww4w44po..
    .yywwwwwwr4po.
    .ywwwwwrrq44o.
    ypwwwwrrrw44on
    yp3wwwrrq443on
    ypwwwBkq4444on
    .pwwBBb44443o.
    .powba44443on.
    ..oo443433on..
    ....oonnnn....`),
  cog: grid(`
    .....w44.....
    ..w4.w43.43..
    .w44w4444432.
    .44444333332.
    ..w43221332..
    ww432...33322
    w4432...43321
    44332...43211
    ..433444321..
    .44333333221.
    .33223322211.
    ..21.321.11..
    .....211.....`),
  quill_pen: grid(`
    ..........wwws
    ........wwwwsP
    .......wwwsPp.
    ......wwwsPP..
    .....wwsPPp...
    .....wsPp.....
    .....sp.......
    ....p.........
    ..3p21........
    ..kkkK........
    .BbaaaK.......
    BcbaaaKK......
    bbaaaKKK......
    .aaKKKK.......`),
};
