// Only the browser can tell that an image is damaged inside. This lets the loader know, so that it can leave out
// the maps that use the image.

import type { Content } from '../../content/content.ts';
import { imagesOf } from '../../content/images.ts';
import type { Manifest } from '../../content/manifest.ts';
import { decodeImage } from '../../view/decode.ts';

/**
 * Returns a manifest in which each image that the browser cannot decode is unreadable. Returns undefined if
 * there is none, or if the game is a built one, which leaves no map out.
 */
export async function withoutUndrawableImages(
  manifest: Manifest,
  content: Content,
): Promise<Manifest | undefined> {
  if (!manifest.options.skipBrokenMaps) return undefined;
  const undrawable = new Set<string>();
  await Promise.all(
    [...imagesOf(content)].map(async (image) => (await decodeImage(image, [])) ?? undrawable.add(image.path)),
  );
  if (undrawable.size === 0) return undefined;
  const reason = 'this browser cannot draw the image; save it again as a PNG';
  return {
    ...manifest,
    files: manifest.files.filter(({ path }) => !undrawable.has(path)),
    unreadable: [
      ...manifest.unreadable,
      ...manifest.files.flatMap(({ asked, path }) => (undrawable.has(path) ? [{ asked, reason }] : [])),
    ],
  };
}
