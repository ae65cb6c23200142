// Joins the bindings that a player has stored with the defaults of the controls that the game has today.

/** The keys, or a gamepad's inputs, of each control by name. */
export type Inputs = Readonly<Record<string, readonly string[]>>;

/**
 * Whatever is stored stays. Any other control gets those of its defaults that are free, and where a default of
 * the engine's is also one of the game's `own` buttons', that button has it. If none of its defaults is free, an own
 * button gets one of the `spares`.
 */
export function mergeBindings(
  engine: Inputs,
  own: Inputs,
  stored: Inputs,
  spares: readonly string[],
): Inputs {
  const names = Object.keys({ ...engine, ...own });
  const merged = new Map(Object.entries(stored).filter(([name]) => names.includes(name)));
  const isFree = (input: string): boolean => ![...merged.values()].some((inputs) => inputs.includes(input));
  const added = Object.entries({ ...own, ...engine }).filter(([name]) => !merged.has(name));
  for (const [name, defaults] of added) merged.set(name, defaults.filter(isFree));
  for (const [name] of added)
    if (Object.hasOwn(own, name) && merged.get(name)!.length === 0)
      merged.set(name, spares.filter(isFree).slice(0, 1));
  return Object.fromEntries(names.map((name) => [name, merged.get(name)!]));
}

/**
 * Returns what to store after the player's change. A button that the game does not have at present may come back,
 * so it keeps whichever of its inputs the player has not given to another.
 */
export function withAbsentButtons<Changed extends Inputs>(changed: Changed, stored: Inputs = {}): Changed {
  const taken = new Set(Object.values(changed).flat());
  const absent = Object.entries(stored)
    .map(([name, inputs]) => [name, inputs.filter((input) => !taken.has(input))] as const)
    .filter(([name, inputs]) => !Object.hasOwn(changed, name) && inputs.length > 0);
  return { ...changed, ...Object.fromEntries(absent) };
}
