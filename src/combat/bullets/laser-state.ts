// The state of a laser.

export interface Laser {
  readonly kind: number;
}
