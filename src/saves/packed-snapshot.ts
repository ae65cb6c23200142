// Stores the vars in a save's snapshot as differences from their initial values. The state has the vars of every
// event on every map that was visited, and play changes few of them. A snapshot is loaded only into the content
// that wrote it, so unpacking gives exactly the state that was packed.

import type { Content } from '../content/content.ts';
import type { EventState, Progress } from '../events/state.ts';
import type { Snapshot } from '../game/snapshot.ts';
import { copyValue } from '../script/lists.ts';
import type { EventVariable } from '../script/program.ts';
import type { Value } from '../script/values.ts';
import { groupVarsByMap, isInitialValue, varsKey } from './event-vars.ts';

/** The values that differ from the initial ones by slot, or all of them if they do not match the declarations. */
type EventChanges = Record<string, Value> | Value[];

/** One map's vars. It is empty if every event has started, and none has changed a var. */
interface MapChanges {
  /** By object ID. */
  readonly changed?: Record<string, EventChanges>;
  /** The other objects have their initial values, but for these, which have no vars in the state. */
  readonly except?: readonly number[];
  /** Takes the place of `except` where it is shorter, and lists the objects that do have their initial values. */
  readonly only?: readonly number[];
}

/** A snapshot of format 1 has no `varChanges`, and all of its vars are in `vars`. */
type PackedProgress = Progress & { readonly varChanges?: Record<string, MapChanges> };

type Declarations = ReadonlyMap<number, readonly EventVariable[]>;

function packEvent(
  variables: readonly EventVariable[] | undefined,
  values: Value[],
): EventChanges | undefined {
  if (variables?.length !== values.length) return values;
  let changes: Record<string, Value> | undefined;
  variables.forEach((variable, slot) => {
    if (!isInitialValue(variable, values[slot]!)) (changes ??= {})[slot] = values[slot] ?? null;
  });
  return changes;
}

function unpackEvent(variables: readonly EventVariable[], changes: EventChanges = {}): Value[] {
  if (Array.isArray(changes)) return changes;
  return variables.map(({ initialValue }, slot) =>
    slot in changes ? changes[slot]! : copyValue(initialValue ?? null),
  );
}

function packMap(declared: Declarations, events: ReadonlyMap<number, Value[]>): MapChanges {
  const changed: Record<string, EventChanges> = {};
  const only: number[] = [];
  for (const [id, values] of events) {
    const changes = packEvent(declared.get(id), values);
    if (changes) changed[id] = changes;
    else only.push(id);
  }
  const except = [...declared.keys()].filter((id) => !events.has(id));
  return {
    ...(only.length < events.size && { changed }),
    ...(except.length > 0 && (only.length < except.length ? { only } : { except })),
  };
}

function packProgress(content: Content, progress: Progress): PackedProgress {
  const maps = [...groupVarsByMap(progress.vars)];
  const varChanges = Object.fromEntries(
    maps.map(([map, events]) => [map, packMap(content.mapStore.varsOf(map), events)]),
  );
  return { ...progress, vars: {}, varChanges };
}

function unpackProgress(content: Content, { varChanges = {}, ...progress }: PackedProgress): Progress {
  const vars = { ...progress.vars };
  for (const [map, { changed = {}, except, only }] of Object.entries(varChanges)) {
    const declared = content.mapStore.varsOf(map);
    const absent = new Set(except);
    const unchanged = only ?? [...declared.keys()].filter((id) => !absent.has(id));
    for (const id of new Set([...unchanged, ...Object.keys(changed).map(Number)]))
      vars[varsKey(map, id)] = unpackEvent(declared.get(id) ?? [], changed[id]);
  }
  return { ...progress, vars };
}

/** Converts the story's progress, and the copies of it that the checkpoint and the running handlers keep. */
function convertProgress(snapshot: Snapshot, convert: (progress: Progress) => Progress): Snapshot {
  const { story, checkpoint } = snapshot;
  const convertEvent = (event: EventState): EventState => ({
    ...event,
    runs: event.runs.map((run) =>
      run.before ? { ...run, before: { ...run.before, progress: convert(run.before.progress) } } : run,
    ),
  });
  return {
    ...snapshot,
    checkpoint: checkpoint.progress ? { ...checkpoint, progress: convert(checkpoint.progress) } : checkpoint,
    story: {
      ...story,
      progress: convert(story.progress),
      hero: convertEvent(story.hero),
      events: story.events.map(convertEvent),
    },
  };
}

/** The result shares most of its parts with the snapshot. It cannot be resumed until it is unpacked. */
export function packSnapshot(content: Content, snapshot: Snapshot): Snapshot {
  return convertProgress(snapshot, (progress) => packProgress(content, progress));
}

export function unpackSnapshot(content: Content, packed: Snapshot): Snapshot {
  return convertProgress(packed, (progress) => unpackProgress(content, progress));
}
