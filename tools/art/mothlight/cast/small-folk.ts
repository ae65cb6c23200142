// Draws Pip, the cat and the hen. They are too small to pose limb by limb, so each view is one picture of the
// body over a choice of feet.

import { grid, Picture } from '../../picture.ts';
import { shadowedFrame, SMALL_FRAME, type View } from '../../sprites/actor.ts';

interface ViewParts {
  readonly body: Picture;
  /** The second idle frame. Without one, the body sinks by a pixel. */
  readonly fidget?: Picture;
  /** Standing, a stride and the other stride. */
  readonly feet: readonly Picture[];
}

export interface SmallFolk {
  /** The shadow's radius, in pixels. */
  readonly shadow: number;
  readonly views: Readonly<Record<View, ViewParts>>;
}

const parseFeet = (...texts: string[]): Picture[] => texts.map(grid);
const BOOTS = parseFeet('rr..rq rq..qq', 'rr..qq rq....', 'rq..rq ....qq');

export const PIP: SmallFolk = {
  shadow: 6,
  views: {
    down: {
      feet: BOOTS,
      body: grid(`
        ......yy......
        ....yywyyR....
        ...ywwyyyyR...
        ..ywyyyyyyyR..
        ..yyoonnnnRR..
        .yyoonoonnnRR.
        .yynnSnnSnmRR.
        .yynskssksmRo.
        .yySsmssmsSRo.
        ..yyRssssRRo..
        ...ooRRRRoo...
        ..yyyyynyyRR..
        .ywoyyyRyRoRR.
        yyyoyyynyRoRRo
        yRoyyyyRyyRoRo
        ..RRRRRoRRoo..`),
    },
    left: {
      feet: parseFeet('..rq.. .rrq..', 'r...qq rrq..q', 'q...rq qqq..r'),
      body: grid(`
        .........yy...
        .....yyyyyRR..
        ...yywwyyyR...
        ..ywwyyyyyyR..
        ..oonnyyyyyRR.
        .oononnyyyyRR.
        ..nSnSnyyyRRR.
        ..sskssyyyRRo.
        .sssmsSyyRRRo.
        ..sssRyyRRRo..
        ....ooRRRoo...
        ....yyywyRR...
        ...nyoyyyoRR..
        ...yyoyyRoRR..
        ..yyyoRRRoRRo.
        ..RRRRoooRRoo.`),
    },
    up: {
      feet: BOOTS,
      body: grid(`
        ......yy......
        ....yywyyR....
        ...ywwyyyyR...
        ..ywyyyRyyyR..
        ..yyyyyRyyRR..
        .yyyyyyRyyRRR.
        .yyyyyyRyyRRR.
        .yyyyyyRyRRRo.
        .RyyyyyRRRRRo.
        ..RRyyRRRRoo..
        ...ooRRRooo...
        ..yyyyooyyRR..
        .ywoyyyyyRoRR.
        yyyoyyyyyRoRRo
        yRoyyyyRyyRoRo
        ..RRRRRoRRoo..`),
    },
  },
};

const PAWS = parseFeet('Ro.Ro ww.w4', 'Ro.w4 ww...', 'ww.Ro ...w4');
const CAT_FRONT = grid(`
  ..R.....o....
  ..RS...So....
  ..RRRoRRo..w.
  .RyRRoRRRo.Ro
  .RRkRRRkRo.oo
  .oRfwSwfRo.Ro
  ..RwwwwwR..Ro
  ...owwwo.oRo.
  ...RRwRRoRo..
  ...oRwRoo....`).cropped(-2, 0, 15, 10);
const CAT_SIDE = grid(`
  .R...o.......w.
  .RS.Ro.......Ro
  .RRRRRo......oo
  RyRRoRo......Ro
  RkRRRRo.....Ro.
  SfRRRooRoRoRo..
  wwwRoRyRoRoRRo.
  .wwwRRRRRRRRRo.
  ...wwRRRRRoRoo.`);
const CAT_BACK = grid(`
  .R.....o.
  .RR...Ro.
  .RRRoRRo.
  RyRRoRRRo
  RRoRwRoRo
  oRRRwoRoo
  .oRoRooo.
  .RRoRoRo.
  .ooRRooo.
  .RRRRRRo.`);

export const CAT: SmallFolk = {
  shadow: 6,
  views: {
    down: {
      feet: PAWS,
      body: CAT_FRONT,
      fidget: CAT_FRONT.mapped((ink, x, y) => (x > 12 && y < 4 ? '.' : ink)).stamp(grid('wR'), 13, 3),
    },
    left: {
      feet: parseFeet(
        '...Ro.....oRo.. ...ww......ww..',
        '..Ro.o...o.oRo. .ww..4...4...w.',
        '...oRo....Roo.. ...4.ww..ww.4..',
      ),
      body: CAT_SIDE,
      fidget: CAT_SIDE.mapped((ink, x, y) => (x > 12 && y === 0 ? '.' : ink)).stamp(grid('wRR'), 11, 1),
    },
    up: { feet: PAWS, body: CAT_BACK },
  },
};

const CLAWS = parseFeet('.y.R. yy.RR', '.y.RR yy...', 'yy.R. ...RR');

export const HEN: SmallFolk = {
  shadow: 5,
  views: {
    down: {
      feet: CLAWS,
      body: grid(`
        ....r....
        ...Rrq...
        ...www...
        ..kwwwk..
        ..wyyRw..
        ..wwRw4..
        .wwwrw44.
        w4wwqww34
        w4wwwww33
        .34www43.
        ..34443..`),
    },
    left: {
      feet: parseFeet('..y.. .yy..', '.y..R yy.R.', '.R.y. RRyy.'),
      body: grid(`
        ..r.r.......
        ..Rrq.......
        ..www.....w.
        .wkww....ww4
        yywww4..www4
        .rwwwwwwww43
        .qww4www4w4.
        ..ww34443443
        ..4ww333443.
        ...4444433..`),
      fidget: grid(`
        .........w..
        ........ww4.
        .......www4.
        .....wwwww3.
        r.r.w4www44.
        Rrqww3444343
        wwwwww333443
        wkww4444443.
        www4..4433..
        yr..........`),
    },
    up: {
      feet: CLAWS,
      body: grid(`
        ....r....
        ....rq...
        ...wrw...
        ..wwww4..
        ..wwww4..
        ..ww4w4..
        .ww4w444.
        w4w3w3434
        w4w3w3433
        .34w3443.
        ..34443..`),
    },
  },
};

/** Returns the same five frames as `personFrames`. */
export function smallFolkFrames({ shadow, views }: SmallFolk, view: View): Picture[] {
  const { body, fidget, feet } = views[view];
  const { size } = SMALL_FRAME;
  const [x, y] = SMALL_FRAME.feet;
  const draw = (top: Picture, stride: number, sink: number, hop = 0): Picture => {
    const joined = new Picture(size, size).stand(feet[stride] ?? top, x, y - 1).stand(top, x, y - 3 + sink);
    return shadowedFrame(SMALL_FRAME, shadow).stamp(joined.outlined(), -1, -1 - hop);
  };
  return [
    draw(body, 0, 0),
    draw(fidget ?? body, 0, fidget ? 0 : 1),
    draw(body, 1, 0),
    draw(body, 0, 0, 1),
    draw(body, 2, 0),
  ];
}
