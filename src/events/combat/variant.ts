// Variants: what an event is made from, when that is neither an object of the current map nor a plain class.

/** A class with other values for some of the engine's properties, each written as it would be in Tiled. */
export interface ClassVariant {
  readonly className: string;
  readonly properties: Readonly<Record<string, string>>;
}

/** An object of another map, which has come along as a companion. */
export interface ObjectVariant {
  readonly map: string;
  readonly id: number;
}

export type Variant = ClassVariant | ObjectVariant;
