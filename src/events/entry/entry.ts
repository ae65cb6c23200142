// The state of a name or a number that the player is entering.

export interface Entry {
  value: string;
}
