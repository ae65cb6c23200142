// All of PixiJS, for page parts. A namespace import of PixiJS itself would put all of it into every game's download.

/* oxlint-disable import/no-unassigned-import -- Each adds to what a renderer can draw. */
import 'pixi.js/filters';
import 'pixi.js/graphics';
import 'pixi.js/mesh';
import 'pixi.js/particle-container';
import 'pixi.js/sprite-nine-slice';
import 'pixi.js/sprite-tiling';
import 'pixi.js/text';
import 'pixi.js/text-bitmap';

export * from 'pixi.js';
