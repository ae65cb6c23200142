// What a `bullet_end` handler knows about its shot.

export interface EndedShot {
  readonly x: number;
  readonly y: number;
}
