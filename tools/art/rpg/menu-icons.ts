// Draws the icons of the pause menu's entries.

import { grid } from '../picture.ts';

export const MENU_ICONS = {
  bag: grid(`
    ...pP.Pp.o...
    ...opPpoon...
    ....opoon....
    ....rRrrq.r..
    ...pPpoonqq..
    ..pPPppoonn..
    .pPPpppooonn.
    pPPpppppooonn
    pPppppppooonn
    pppppppoooonm
    opppooooonnnm
    .oooonnnnnmm.
    ..nnnnmmmmm..`),
  scroll: grid(`
    ..wwwwwwwssPP.
    .wsssssssPpnoP
    .wsssssssPoooo
    .wsnnnsnsP....
    .wsssssssP....
    .wsnsnnnsP....
    .wsssssssP....
    .wsnnnsRrP....
    .wsssssrqP....
    wwwwwwssPp....
    sssssPPpno....
    .PPPPppoo.....`),
  cog: grid(`
    .....w43.....
    .ww..w43..43.
    .w44w4443432.
    ..444443332..
    ..w442112332.
    ww442...43322
    44431...43221
    33331...43211
    ..333444321..
    ..333332221..
    .43322222121.
    .32..221..11.
    .....211.....`),
  book: grid(`
    .rRRRRRRRRr.
    qrRrrrrrrrqw
    yyRrryyrrrq4
    qrRrywyRrrqw
    qrRryyyRrrq4
    qrRrrRRrryyy
    qrRrrrrrryRR
    yyRrrrrrrrq4
    qrRrrrrrrrqw
    qrqqqqqqqqq4
    qwwwwwBww443
    .qqqqqbqqqqq
    ......b.....`),
  door: grid(`
    ....4433....
    ..44mmmm32..
    .43mpopom21.
    .4mopoponm1.
    43popopono21
    431111KKon21
    43popopono21
    32popopoyy21
    43popopoyR21
    431111KKon21
    32popopono11
    43ononomnm21
    333222222111`),
};
