// What a `bullet_end` handler knows about its shot.

export interface EndedShot {
  readonly spot: number;
  readonly angle: number;
  /** The ID of the actor that stopped it, or NO_EVENT. */
  readonly target: number;
  readonly hitWall: boolean;
}
