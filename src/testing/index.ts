// `halfstep/testing`. Whatever is exported here stays public.

export { angle, cos, distance, sin } from '../geometry/angles.ts';
export { openGame, type GameOptions } from './open-game.ts';
export type { EventOptions, SceneOptions } from './options.ts';
export type { CommonCall } from './scene-changes.ts';
export { scene, type Scene } from './scene.ts';
