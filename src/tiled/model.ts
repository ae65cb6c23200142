// The model that the reader builds from every kind of Tiled file. Values that a file leaves out have their
// defaults, templates are applied, and each path is resolved against the file in which it was written.

import type { Place } from '../diagnostics/diagnostic.ts';

/** A file's content and its real path, which may differ from the requested path, for example in letter case. */
export interface FoundFile {
  readonly bytes: Uint8Array;
  /** The path as the file system spells it. */
  readonly path: string;
  /** The type and size of an image that was checked earlier. If this is given, `bytes` is ignored and may be empty. */
  readonly image?: Pick<TiledImage, 'mimeType' | 'width' | 'height'>;
}

/**
 * Reads a file, or returns `undefined` if there is none. Paths use `/` and are not URL-encoded. They start with
 * `../` when they lead out of the folder that the first path was relative to.
 */
export type ReadFile = (
  path: string,
) => Uint8Array | FoundFile | undefined | Promise<Uint8Array | FoundFile | undefined>;

/** A position, an offset or a factor in each direction. Y runs downwards. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** Each channel runs from 0 to 255. */
export interface Color {
  readonly r: number;
  readonly g: number;
  readonly b: number;
  readonly a: number;
}

/** A property's type and value. `customType` names its class or enum, or is ''. An enum's type is `string` or `int`. */
export type PropertyValue = { readonly customType: string } & (
  | { readonly type: 'string'; readonly value: string }
  | {
      readonly type: 'int' | 'float';
      readonly value: number;
      /** For an enum that is stored as a number: the name that Tiled shows, or its flags' names joined by commas. */
      readonly enumText?: string;
    }
  | { readonly type: 'bool'; readonly value: boolean }
  | { readonly type: 'color'; readonly value: Color | undefined }
  /** A path for `ReadFile`, or '' when unset. */
  | { readonly type: 'file'; readonly value: string }
  /** An object's ID, or 0 when unset. */
  | { readonly type: 'object'; readonly value: number }
  | { readonly type: 'class'; readonly value: readonly Property[] }
  | { readonly type: 'list'; readonly value: readonly PropertyValue[] }
);

/** Where a property is written. */
export interface PropertyPlace extends Place {
  /**
   * For a string property: the line on which its text starts, and whether each line break in it is also one in
   * the file.
   */
  readonly text?: { readonly line: number; readonly spansLines: boolean };
}

/** A custom property of a map, a layer, a tileset, a tile or an object. */
export type Property = PropertyValue & { readonly name: string; readonly at: PropertyPlace };

/** What maps, layers, tilesets, tiles and objects have in common. */
export interface Described {
  /** The file and line at which it is defined. */
  readonly at: Place;
  readonly className: string;
  /** Its own properties come first, followed by those from its template, its tile and its class. */
  readonly properties: readonly Property[];
}

/** An image of a tileset or an image layer. It is measured, but not decoded. */
export interface TiledImage {
  /** '' for an image that is embedded in its tileset. */
  readonly path: string;
  readonly bytes: Uint8Array;
  readonly mimeType: string;
  /** Measured from the image itself, since the size that Tiled recorded may be stale. */
  readonly width: number;
  readonly height: number;
  /** Pixels of exactly this colour are transparent. */
  readonly colorKey: Color | undefined;
  readonly at: Place;
}

/** One frame of a tile's animation. `tileId` is a tile of the same tileset. */
export interface AnimationFrame {
  readonly tileId: number;
  readonly durationMs: number;
}

/** One tile of a tileset. */
export interface Tile extends Described {
  readonly id: number;
  readonly image: TiledImage;
  /** The tile's rectangle within its image. */
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  /** Collision shapes, measured from the tile's top-left corner. */
  readonly shapes: readonly MapObject[];
  readonly animation: readonly AnimationFrame[];
}

/** A tileset as one map uses it, whether it is embedded or in a file of its own. */
export interface Tileset extends Described {
  readonly name: string;
  readonly firstGid: number;
  readonly tileWidth: number;
  readonly tileHeight: number;
  /** The offset in pixels at which the tiles are drawn. */
  readonly tileOffset: Point;
  /** Where a tile object's anchor lies, as fractions of its size: bottom-left is (0, 1). */
  readonly objectAnchor: Point;
  /** Whether a tile is drawn at its own size or scaled to the map's grid. */
  readonly renderSize: 'tile' | 'grid';
  /** How a tile is scaled when it is not drawn at its own size. */
  readonly fillMode: 'stretch' | 'preserve-aspect-fit';
  /** Every tile, by its ID. The IDs in an image collection may have gaps. */
  readonly tiles: ReadonlyMap<number, Tile>;
}

/** How a text object is drawn. */
export interface TextStyle {
  readonly fontFamily: string;
  readonly pixelSize: number;
  readonly color: Color;
  readonly wrap: boolean;
  readonly bold: boolean;
  readonly italic: boolean;
  readonly underline: boolean;
  readonly strikeout: boolean;
  readonly kerning: boolean;
  readonly horizontalAlign: 'left' | 'center' | 'right' | 'justify';
  readonly verticalAlign: 'top' | 'center' | 'bottom';
}

/** An object's form. Its position and size are on the object. */
export type Shape =
  | { readonly kind: 'rectangle' | 'ellipse' | 'capsule' | 'point' }
  /** Points are measured from the object's position. */
  | { readonly kind: 'polygon' | 'polyline'; readonly points: readonly Point[] }
  /** The gid keeps its flip bits. It refers to the map's tilesets even when the object came from a template. */
  | { readonly kind: 'tile'; readonly gid: number }
  | { readonly kind: 'text'; readonly text: string; readonly style: TextStyle };

/** An object in a layer, or one of a tile's collision shapes. Its template is applied. */
export interface MapObject extends Described {
  readonly id: number;
  readonly name: string;
  /**
   * The position of the anchor in pixels. The anchor is the top-left corner of a shape, or the tileset's
   * `objectAnchor` for a tile.
   */
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  /** Degrees clockwise about the anchor. */
  readonly rotation: number;
  readonly visible: boolean;
  readonly opacity: number;
  readonly shape: Shape;
}

interface LayerBase extends Described {
  readonly id: number;
  readonly name: string;
  readonly visible: boolean;
  readonly opacity: number;
  /** Opaque white when the layer has none. */
  readonly tint: Color;
  /** The offset in pixels at which the layer is drawn. */
  readonly offset: Point;
  /** How fast the layer scrolls compared with the camera. The default is 1. */
  readonly parallax: Point;
  /** Tiled's name for the blend mode. The default is `normal`. */
  readonly blendMode: string;
}

/** A rectangle of tiles. In an infinite map it may start below zero. */
export interface TileBounds {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** A layer of tiles. `tileAt` turns one of its gids into a tile. */
export interface TileLayer extends LayerBase {
  readonly kind: 'tiles';
  readonly bounds: TileBounds;
  /** Row by row within `bounds`, with their flip bits. 0 means no tile. */
  readonly gids: Uint32Array;
}

/** A layer of objects. */
export interface ObjectLayer extends LayerBase {
  readonly kind: 'objects';
  /** `topdown` sorts the objects by Y, and `index` draws them in file order. */
  readonly drawOrder: 'topdown' | 'index';
  /** In file order, which is not ID order. */
  readonly objects: readonly MapObject[];
}

/** A layer that shows one image, or nothing if it names none. */
export interface ImageLayer extends LayerBase {
  readonly kind: 'image';
  readonly image: TiledImage | undefined;
  readonly repeatX: boolean;
  readonly repeatY: boolean;
}

/** A group of layers, bottom first. `flattenLayers` applies its settings to them. */
export interface GroupLayer extends LayerBase {
  readonly kind: 'group';
  readonly layers: readonly Layer[];
}

/** Any layer. `kind` says which. */
export type Layer = TileLayer | ObjectLayer | ImageLayer | GroupLayer;

/** A layer with its groups' visibility, opacity, tint, offset and parallax applied. */
export type FlatLayer = (TileLayer | ObjectLayer | ImageLayer) & {
  /** The groups around it, outermost first. */
  readonly groups: readonly GroupLayer[];
};

/** A map, with everything that it names already read. */
export interface TiledMap extends Described {
  /** The map's size in tiles. For an infinite map, this covers the 16×16 blocks that hold a tile. */
  readonly bounds: TileBounds;
  readonly infinite: boolean;
  readonly tileWidth: number;
  readonly tileHeight: number;
  readonly renderOrder: 'right-down' | 'right-up' | 'left-down' | 'left-up';
  readonly backgroundColor: Color | undefined;
  readonly parallaxOrigin: Point;
  /** Sorted by `firstGid`. Tilesets that only a template names come last. */
  readonly tilesets: readonly Tileset[];
  /** Bottom first. */
  readonly layers: readonly Layer[];
}

/** The tile that a gid refers to. Apply the diagonal flip first, then the horizontal, then the vertical. */
export interface PlacedTile {
  readonly tileset: Tileset;
  readonly tile: Tile;
  readonly flipDiagonal: boolean;
  readonly flipHorizontal: boolean;
  readonly flipVertical: boolean;
}

/** A map's position in a .world file, in pixels. */
export interface WorldMap {
  readonly path: string;
  readonly x: number;
  readonly y: number;
  readonly at: Place;
  /** The size in pixels that the world records for the map, or 0 if it records none. */
  readonly width: number;
  readonly height: number;
}
