// The body parts of Harrowmere's townsfolk.

import { PERSON_DEFAULTS, personFrames, type Person } from '../mothlight/cast/person.ts';
import { grid, Picture } from '../picture.ts';
import type { View } from '../sprites/actor.ts';

/** Returns a part that looks the same from every side. */
function allRound(part: Picture): Record<View, Picture> {
  return { down: part, left: part, up: part };
}

/** Builds a head from a hat, which is the same from every side, and what shows under it. */
function hatted(hat: string, under: Readonly<Record<View, string>>): Record<View, Picture> {
  const top = grid(hat);
  const join = (rows: string): Picture => {
    const face = grid(rows);
    return new Picture(16, top.height + face.height)
      .stand(top, 8, top.height)
      .stand(face, 8, top.height + face.height);
  };
  return { down: join(under.down), left: join(under.left), up: join(under.up) };
}

const REEVE: Person = {
  ...PERSON_DEFAULTS,
  legInks: 'Knm',
  sleeveInk: 'q',
  head: hatted('...vvvvvuu.... ..vVVvvvvuu... ..vVvvvvvuuu.. ..yywyyyppoo.. .vvvvvuuuuuuu.', {
    down: '.w4SSSSSSSS43. .wwswwsswwS43. .w4sissssis43. ..4ssssSssS3.. ..wwww44ww44.. ..w..SssS..4..',
    left: '..SSSSSww443.. ..wwwssww443.. .sssissws443.. .SsssssSS43... .wwwww4S43.... ...Ssw4.......',
    up: '.w4444444433.. .wwww4w44443.. .www4w444433.. ..4w4444433... ...4343433.... ....SSSSS.....',
  }),
  torso: {
    down: grid('wwwww444 ryrrrqyq rrywyyqq rrryRqqq rrrwqqqq rrrwqqqq'),
    left: grid('.www444. yrrrrqq. yyrrrqq. Rrrrqqq. wrrrqqq. wrrqqqqq'),
    up: grid('wwwww444 rww4443q rrrrrqqq rrrrrqqq rrrrqqqq rrrrqqqq'),
  },
  drape: allRound(grid('krrrrqqqqk kww4w4433k .kkkkkkkk.')),
};

const SMITH: Person = {
  ...PERSON_DEFAULTS,
  legInks: 'Knm',
  sleeveInk: 'S',
  handInk: 'n',
  extraHeight: 1,
  head: hatted('....ssssSS.... ..sswwssssSS.. .ssswsssssSSS. .RRrrrrrrrrqq.', {
    down: '.SsKKssssKKSS. .SssissssisSS. .K1sssSSsssKK. .K11K1111KKKK. ..K1KKssKKKK.. ...K1K1KKKK...',
    left: '..KKKssssSSqr. ..ssissKsSS.qr .SssssKKSSS..q ..11K1KKKSS... ..sKK1KKK..... ..K1KKKK......',
    up: '.SssssrqsSSSS. .SsssrqrqSSSS. .KSssrSSqSSSK. .KKSSSSSSSSKK. ..KKSSSSSSKK.. ....SSSSSS....',
  }),
  torso: {
    down: grid('ssnssSSnSS sSoooonnSS .Sopoonnn. .noooonnm. .nop33nnm. .noooonnm.'),
    left: grid('.ssnsSS.. oosnsSSS. pon44433. ponnnmmm. oon1KKKK. oonKKKKK.'),
    up: grid('ssnssSSnSS s44n44n3SS .444nn333. .nnnoonmm. .11KnKnKK. .1KKKKKKK.'),
  },
};

const APOTHECARY: Person = {
  ...PERSON_DEFAULTS,
  legInks: 'Knm',
  sleeveInk: 'w',
  head: hatted('.....bBba..... .....abaay.... ...bbbyyaaa... ..bBBBbbbbaa.. .bBBbbbabbbaa. .bbbbasssabaa.', {
    down: '.bassssssssaa. .ancicnncicna. .ascIcsscIcSa. ..aSssssssSa.. ....SsrrsS....',
    left: '..ssssbbbbaaa. ..ncicnnnbaaa. .sscIcsbsSaa.. ..sssssaSaa... ...rsssS......',
    up: '.bbbbbbbbaaaa. .abbabbabaaaa. .Sabababaaaas. ..aaaaaaaaaa.. .....SSSS.....',
  }),
  torso: {
    down: grid('wwwgg444 wwwGg443 wwwGf443 wnnyVnm3 wwwgv443 wwwgf443'),
    left: grid('.gww443. Ggww443. gwww443. Vnnnnmm. vwww443. gww44433'),
    up: grid('wwwww444 wwwww443 wwww4443 wnnnnmm3 wwww4443 www44443'),
  },
  drape: allRound(grid('kwww44433k kGggggfffk .kkkkkkkk.')),
};

const INNKEEPER: Person = {
  ...PERSON_DEFAULTS,
  legInks: 'qon',
  sleeveInk: 'w',
  head: hatted('....wwww44.... ..wwwwwww444.. .wwwwwwww4443. .w4w4w4w43433.', {
    down: '.noopoonnoonm. nopoSssssSnonm nonsissssisnnm .nnsIssssIsnm. ..nRssssssRm.. ....SsqqsS....',
    left: '.opoonoonnnw4. .onSssnoonnm4w ..ssissoonnnm. .sssIssnsSnnm. ..sssRsSSnnm.. ...qsssS......',
    up: '.noo4ww43nnnm. nopoow43onnnnm nooow4n43nnnmm .nonoonnnnnmm. ..nnnnnmnmmm.. ....mSSSSm....',
  }),
  torso: {
    down: grid('.wwsssS44. .Rrwwwsrq. RRrwwwsrqq Rrwwwwwsqq Rrww4wwsqq rrwwwwssqq'),
    left: grid('..sww44.. wwRRrrq.. wwRrrrqw. wwwwww44w wwRrrrqq4 wwRrrrqqq'),
    up: grid('.wwwww444. .RRrrrrrq. RRRwrrwrqq Rwwww4443q RRrwrr4rqq Rrrwrrrqqq'),
  },
  drape: allRound(grid('kRrrrrrrqqqk kyyyyyyRRRRk .kkkkkkkkkk.')),
};

const CHILD: Person = {
  ...PERSON_DEFAULTS,
  legInks: 'aso',
  sleeveInk: 'w',
  extraHeight: -2,
  head: hatted('......o.o..... ....ooonon.... ...oppooonnn.. ..oppoooonnnm.', {
    down: '..oonoSnoSnnm. ..nSsssssssSm. ..SssisssissS. ..SssIsssIsSS. ...RsssqsssR.. .....SsssS....',
    left: '..onoSnoonnnm. ...sssssnonnm. ...ssissnnnmm. ..sssIsssSnm.. ...qssRsSnm... ....SsssS.....',
    up: '..oooooonnnnm. ..noonoonnnmm. ..SnonnnnnmmS. ..SnnnmnnmmmS. ...nmnmmmmmm.. .....SSSSS....',
  }),
  torso: {
    down: grid('.wwww44. .rrrrqq. .wwww44. .rrrrqq. .rrrrqq. .bbbaaa.'),
    left: grid('.www44.. .rrrqq.. .www44.. .rrrqq.. .rrrqq.. .bbbaa..'),
    up: grid('.wwww44. .rrrrqq. .wwww44. .rrrrqq. .rrrrqq. .bbbaaa.'),
  },
};

const FISHER: Person = {
  ...PERSON_DEFAULTS,
  legInks: 'a1K',
  sleeveInk: 'b',
  head: hatted('.....yyyyRR..... ....ywwyyyRR.... ...yywyyyyRRR... .yyyRRRRRRooRRR. yyyyyyyyyyyRRRRo', {
    down: '..3SSSSSSSSS2. ..3sissssis32. ..4sssRSsss32. ..44w4444433.. ...444nn433... ....344332....',
    left: '..SSSSS33RRRoo ..ssiss332RRo. .RSssss3sS2... ..w444433S.... ..n44433...... ...4332.......',
    up: '.RyyyyyRRRRRo. ..RRRRRRRRoo.. ..3333332222.. ..S33232222S.. ...32222222... .....SSSS.....',
  }),
  torso: {
    down: grid('BBBbbbba BcBcbBba BBBbbbba bBbBbaba BBBbbbaa bbbbaaaa'),
    left: grid('.BBbbba. BcBcbBa. BBBbbba. bBbBbaa. BBBbbaa. bbbbaaa.'),
    up: grid('BBBbbbba BcBcbBba BBBbbbba bBbBbaba BBBbbbaa bbbbaaaa'),
  },
};

/** Each person has five columns, as in the built-in `folk`. */
export function peopleFrames(view: View): Picture[] {
  return [REEVE, SMITH, APOTHECARY, INNKEEPER, CHILD, FISHER].flatMap((person) => personFrames(person, view));
}
