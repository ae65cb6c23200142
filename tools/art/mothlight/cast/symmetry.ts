import { Picture } from '../../picture.ts';

/**
 * Completes a left half with its mirror image, in which the inks of `lit` are replaced by those of `shaded`.
 */
export function withMirrorImage(left: Picture, lit = '', shaded = ''): Picture {
  return new Picture(left.width * 2, left.height)
    .stamp(left)
    .stamp(left.mirrored().recoloured(lit, shaded), left.width);
}
