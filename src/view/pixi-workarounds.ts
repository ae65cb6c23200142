// Every workaround for PixiJS and @pixi/tilemap is here, with its reason. Both versions are pinned.
//
// Three more problems are avoided by design. A tilemap gets the wrong offset inside a render group or after a
// filter, so the view uses neither. Its `rotate` option, tint and animation each fail on ordinary Tiled maps,
// so the atlas bakes flips and tint, and a chunk is rebuilt when a frame changes.

// oxlint-disable-next-line import/no-unassigned-import -- Lets PixiJS run where a host forbids `eval`.
import 'pixi.js/unsafe-eval';
import { CompositeTilemap, settings, Tilemap } from '@pixi/tilemap';
import {
  CanvasSource,
  Container,
  getTestContext,
  localUniformBitGl,
  Texture,
  WebGLRenderer,
  type CanvasSourceOptions,
  type TextureSource,
} from 'pixi.js';

// The tile shader tests every texture for every pixel, so the count is kept low. The atlas seldom needs more
// than one.
settings.TEXTURES_PER_TILEMAP = 4;

// Each renderer compiles a shader from this part. PixiJS numbers a shader that has no name, and keeps every distinct
// source for ever, so each game that was mounted would leave 7 kB behind.
const SHADER_NAME = '#define SHADER_NAME local-uniforms\n';
Object.assign(localUniformBitGl, {
  vertex: { ...localUniformBitGl.vertex, header: SHADER_NAME + localUniformBitGl.vertex.header },
  fragment: { header: SHADER_NAME },
});

export class NoWebGL extends Error {}

let isTestContextFreed = false;

/**
 * Always uses WebGL 2. By default PixiJS may choose WebGPU, where the tilemap throws, or a 2D canvas, where
 * tiles are not drawn.
 */
export async function createRenderer(): Promise<WebGLRenderer> {
  const canvas = document.createElement('canvas');
  const context = canvas.getContext('webgl2', { alpha: false, antialias: false, stencil: true });
  if (context === null) throw new NoWebGL();
  const renderer = new WebGLRenderer();
  await renderer.init({ canvas, context, width: 1, height: 1, resolution: 1, skipExtensionImports: true });
  // PixiJS has made a second context, to ask once how precise shaders can be, and would keep it for ever.
  if (!isTestContextFreed) getTestContext()?.getExtension('WEBGL_lose_context')?.loseContext();
  isTestContextFreed = true;
  // PixiJS compiles a shader as soon as a context is restored, too.
  const restore = renderer.context['handleContextRestored'];
  canvas.removeEventListener('webglcontextrestored', restore);
  canvas.addEventListener('webglcontextrestored', () => unlessLost(renderer, restore));
  return renderer;
}

/** Frees a renderer and its context. Another game may be using PixiJS's global pools, so those are kept. */
export function destroyRenderer(renderer: WebGLRenderer): void {
  renderer.destroy();
}

/** PixiJS throws if it compiles a shader without a context, and the context can be lost in the middle of any call. */
export function unlessLost({ context }: WebGLRenderer, action: () => void): void {
  try {
    if (!context.isLost) action();
  } catch (thrown) {
    if (!context.isLost) throw thrown;
  }
}

function canvasTexture(options: CanvasSourceOptions): Texture {
  const source = new CanvasSource(options);
  // A source keeps its options after it is destroyed, and PixiJS's global pool of batches keeps the sources that were
  // drawn last. A destroyed game's canvases would stay in memory.
  delete options.resource;
  return new Texture({ source });
}

export function crispTexture(canvas: HTMLCanvasElement): Texture {
  return canvasTexture({ resource: canvas, scaleMode: 'nearest' });
}

/** For an image that is as detailed as the display. It is exact on whole pixels, and smooth when it is rotated. */
export function linearTexture(canvas: HTMLCanvasElement): Texture {
  return canvasTexture({ resource: canvas, scaleMode: 'linear' });
}

/**
 * Art made at ten times its size rotates smoothly only with both linear filtering and mipmaps, which must be
 * set when the source is created.
 */
export function smoothTexture(canvas: HTMLCanvasElement): Texture {
  return canvasTexture({ resource: canvas, scaleMode: 'linear', autoGenerateMipmaps: true });
}

export interface ChunkTile {
  readonly texture: Texture;
  readonly x: number;
  readonly y: number;
}

/**
 * A tilemap ignores `clear()` once it has been drawn, so a chunk is built once and never changed. It also
 * ignores its parents' alpha, so alpha is set on each tile. It draws at most 16,384 tiles, which is more than
 * any chunk has.
 */
export function createChunk(tiles: readonly ChunkTile[], alpha: number): Container {
  const chunk = new Container();
  const sources = new Set<TextureSource>();
  let composite: CompositeTilemap | undefined;
  for (const { texture, x, y } of tiles) {
    // With too many textures, a composite tilemap sorts its tiles by texture, which breaks their overlap. So
    // a new one is started.
    if (
      composite === undefined ||
      (!sources.has(texture.source) && sources.size === settings.TEXTURES_PER_TILEMAP)
    ) {
      composite = chunk.addChild(new CompositeTilemap());
      sources.clear();
    }
    sources.add(texture.source);
    // `tile` modifies its options, so each call needs a new object.
    composite.tile(texture, x, y, { alpha });
  }
  return chunk;
}

/** Also destroys the vertex buffers, which a destroyed tilemap would otherwise leave on the GPU for a minute. */
export function destroyChunk(chunk: Container): void {
  const buffers = chunk.children
    .flatMap((composite) => composite.children)
    // `vb` is undefined until the tilemap is first drawn, although its type says otherwise.
    .flatMap((tilemap) =>
      tilemap instanceof Tilemap && tilemap.vb ? tilemap.vb.getBuffer('aVertexPosition') : [],
    );
  chunk.destroy({ children: true });
  for (const buffer of buffers) buffer.destroy();
}
