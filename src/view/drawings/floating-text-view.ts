// Draws floating texts, which rise and fade.

import { Container, type Sprite } from 'pixi.js';
import type { Box } from '../../content/maps/transforms.ts';
import type { FloatingText } from '../../events/pictures/picture.ts';
import { MILLI } from '../../world/units.ts';
import { artScale, mapX, mapY, type Projection } from '../projection.ts';
import { spreadOut } from './spread-out.ts';
import type { TextImages } from './text-images.ts';

const RISE_PX = 12;
/** The last part of a text's life, during which it fades. */
const FADE_FRACTION = 0.3;
/** The smallest height of its letters, in CSS pixels. */
const MIN_LETTER_PX = 16;
/** A text that starts further than this outside the screen is not moved into view. */
const MARGIN_PX = 20;

export interface FloatingTextView {
  /** This container is in map pixels, from the screen's top-left corner. */
  readonly root: Container;
  /** `box` is the part of the map that is on the screen. */
  readonly update: (texts: readonly FloatingText[], projection: Projection, box: Box, moves: boolean) => void;
}

export function createFloatingTextView(images: TextImages): FloatingTextView {
  const root = new Container<Container<Sprite>>();
  return {
    root,
    update(texts, { map, zoom, interpolation }, box, moves) {
      if (texts.length + root.children.length === 0) return;
      // Everything below is in the display's pixels.
      root.scale.set(1 / zoom);
      const pixel = zoom * artScale(map);
      const view = {
        left: 0,
        top: 0,
        right: (box.right - box.left) * zoom,
        bottom: (box.bottom - box.top) * zoom,
      };
      // The newest comes first, so that it gets the place that it wants.
      const shown = texts.toReversed().flatMap(({ drawing, x, y, ageTicks, lifeTicks }) => {
        const [middle, bottom] = [
          (mapX(map, x * MILLI) - box.left) * zoom,
          (mapY(map, y * MILLI) - box.top) * zoom,
        ];
        if (Math.max(-middle, middle - view.right, -bottom, bottom - view.bottom) > MARGIN_PX * pixel)
          return [];
        const image = images.get(
          drawing,
          0.5,
          Math.max(pixel, (MIN_LETTER_PX * devicePixelRatio) / drawing.size),
        );
        const { width, height } = image;
        const remaining = 1 - Math.max(0, ageTicks - 1 + interpolation) / lifeTicks;
        const rise = moves ? RISE_PX * pixel * (1 - remaining ** 2) : 0;
        const alpha = Math.min(1, remaining / FADE_FRACTION);
        return { image, alpha, width, height, x: middle - width / 2, y: bottom - height - rise };
      });
      for (const spare of root.children.slice(shown.length)) spare.destroy({ children: true });
      for (const [index, { x, y }] of spreadOut(shown, view).entries()) {
        const container = root.children[index] ?? root.addChild(new Container<Sprite>());
        images.show(container, shown[index]!.image);
        container.position.set(Math.round(x), Math.round(y));
        container.alpha = shown[index]!.alpha;
      }
    },
  };
}
