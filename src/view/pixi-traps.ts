// Every workaround for PixiJS and @pixi/tilemap is here, with its reason. Both versions are pinned.
//
// Three more traps are avoided by design. A tilemap takes the wrong offset inside a render group or after
// a filter, so the view uses neither. Its `rotate` option, tint and animation each fail on ordinary
// Tiled maps, so the atlas bakes flips and tint, and a chunk is rebuilt when a frame changes.

// oxlint-disable-next-line import/no-unassigned-import -- Lets PixiJS run where a host forbids `eval`.
import 'pixi.js/unsafe-eval';
import { CompositeTilemap, settings, Tilemap } from '@pixi/tilemap';
import { CanvasSource, Container, Texture, WebGLRenderer, type TextureSource } from 'pixi.js';

// The tile shader tests each of its textures for each pixel, and the atlas seldom needs more than one.
settings.TEXTURES_PER_TILEMAP = 4;

export class NoWebGL extends Error {}

/** Left to choose, PixiJS takes WebGPU, where the tilemap throws, or a 2D canvas, where its tiles vanish. */
export async function createRenderer(): Promise<WebGLRenderer> {
  const canvas = document.createElement('canvas');
  const context = canvas.getContext('webgl2', { alpha: false, antialias: false, stencil: true });
  if (context === null) throw new NoWebGL();
  const renderer = new WebGLRenderer();
  await renderer.init({ canvas, context, width: 1, height: 1, resolution: 1, skipExtensionImports: true });
  return renderer;
}

export function crispTexture(canvas: HTMLCanvasElement): Texture {
  return new Texture({ source: new CanvasSource({ resource: canvas, scaleMode: 'nearest' }) });
}

/** Art made at ten times its size turns smoothly only with both of these, set as the source is made. */
export function smoothTexture(canvas: HTMLCanvasElement): Texture {
  return new Texture({
    source: new CanvasSource({ resource: canvas, scaleMode: 'linear', autoGenerateMipmaps: true }),
  });
}

export interface ChunkTile {
  readonly texture: Texture;
  readonly x: number;
  readonly y: number;
}

/**
 * A tilemap ignores `clear()` once drawn, so a chunk is built whole and never changed. It ignores its
 * parents' alpha, so each tile carries it. It draws no more than 16,384 tiles, which no chunk reaches.
 */
export function createChunk(tiles: readonly ChunkTile[], alpha: number): Container {
  const chunk = new Container();
  const sources = new Set<TextureSource>();
  let run: CompositeTilemap | undefined;
  for (const { texture, x, y } of tiles) {
    // Past its number of textures, a composite sorts tiles by texture and breaks their overlap.
    if (
      run === undefined ||
      (!sources.has(texture.source) && sources.size === settings.TEXTURES_PER_TILEMAP)
    ) {
      run = chunk.addChild(new CompositeTilemap());
      sources.clear();
    }
    sources.add(texture.source);
    // `tile` writes into its options, so each call needs its own.
    run.tile(texture, x, y, { alpha });
  }
  return chunk;
}

/** A destroyed tilemap would keep its vertex buffer on the GPU for a minute. */
export function destroyChunk(chunk: Container): void {
  const buffers = chunk.children
    .flatMap((run) => run.children)
    // The geometry is made on first drawing, whatever its type says.
    .flatMap((tilemap) =>
      tilemap instanceof Tilemap && tilemap.vb ? tilemap.vb.getBuffer('aVertexPosition') : [],
    );
  chunk.destroy({ children: true });
  for (const buffer of buffers) buffer.destroy();
}
