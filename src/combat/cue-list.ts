// The list of a tick's cues. Heavy fire makes thousands of cues in a tick, so the list and the shot, impact
// and hit cues are pooled and reused.

interface ShotCue {
  readonly type: 'shot';
  /** The shooter's ID. */
  event: number;
  /** The bullet's name in game.json. */
  bullet: string;
  /** The direction, in tenths of a degree. */
  angle: number;
}

/** A bullet hit a wall at this pixel. */
interface ImpactCue {
  readonly type: 'impact';
  x: number;
  y: number;
}

/** `target` and `source` are the IDs of the entity that was hit and of the attacker. */
interface HitCue {
  readonly type: 'hit';
  target: number;
  source: number;
  damage: number;
}

/** A cue whose object is reused on the next tick. Copy it if you need to keep it. */
export type PooledCue = Readonly<ShotCue | ImpactCue | HitCue>;

/** Reusable items. The first `used` of them belong to the current tick. */
interface Pool<Item> {
  readonly items: Item[];
  used: number;
}

export interface CueList<Cue> {
  /** Every cue of the tick, in order. The other three pools only supply objects for it. */
  readonly all: Pool<Cue | PooledCue>;
  readonly shots: Pool<ShotCue>;
  readonly impacts: Pool<ImpactCue>;
  readonly hits: Pool<HitCue>;
}

function createPool<Item>(): Pool<Item> {
  return { items: [], used: 0 };
}

export function createCueList<Cue>(): CueList<Cue> {
  return { all: createPool(), shots: createPool(), impacts: createPool(), hits: createPool() };
}

export function addCue<Cue>({ all }: CueList<Cue>, cue: Cue | PooledCue): void {
  all.items[all.used++] = cue;
}

export function cueShot(cues: CueList<unknown>, event: number, bullet: string, angle: number): void {
  const cue = (cues.shots.items[cues.shots.used++] ??= { type: 'shot', event, bullet, angle });
  cue.event = event;
  cue.bullet = bullet;
  cue.angle = angle;
  addCue(cues, cue);
}

export function cueImpact(cues: CueList<unknown>, x: number, y: number): void {
  const cue = (cues.impacts.items[cues.impacts.used++] ??= { type: 'impact', x, y });
  cue.x = x;
  cue.y = y;
  addCue(cues, cue);
}

export function cueHit(cues: CueList<unknown>, target: number, source: number, damage: number): void {
  const cue = (cues.hits.items[cues.hits.used++] ??= { type: 'hit', target, source, damage });
  cue.target = target;
  cue.source = source;
  cue.damage = damage;
  addCue(cues, cue);
}

/** Returns the cues so far, in order, and empties the list. Later cues overwrite the returned array. */
export function takeCues<Cue>({ all, shots, impacts, hits }: CueList<Cue>): readonly (Cue | PooledCue)[] {
  all.items.length = all.used;
  all.used = shots.used = impacts.used = hits.used = 0;
  return all.items;
}
