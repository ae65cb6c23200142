// The cues of a tick. A storm of bullets makes thousands, so the list and the cues of bullets are used again.

interface ShotCue {
  readonly type: 'shot';
  event: number;
  bullet: string;
  angle: number;
}

/** A bullet met a wall, at this pixel. */
interface ImpactCue {
  readonly type: 'impact';
  x: number;
  y: number;
}

interface HitCue {
  readonly type: 'hit';
  target: number;
  source: number;
  damage: number;
}

/** It is good only until the next tick: whoever keeps one must copy it. */
export type FleetingCue = Readonly<ShotCue | ImpactCue | HitCue>;

/** The first `used` are those of this tick. */
interface Stock<Item> {
  readonly items: Item[];
  used: number;
}

export interface CueList<Cue> {
  readonly all: Stock<Cue | FleetingCue>;
  readonly shots: Stock<ShotCue>;
  readonly impacts: Stock<ImpactCue>;
  readonly hits: Stock<HitCue>;
}

function emptyStock<Item>(): Stock<Item> {
  return { items: [], used: 0 };
}

export function createCueList<Cue>(): CueList<Cue> {
  return { all: emptyStock(), shots: emptyStock(), impacts: emptyStock(), hits: emptyStock() };
}

export function addCue<Cue>({ all }: CueList<Cue>, cue: Cue | FleetingCue): void {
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

/** Gives the cues so far, in order. Those that come next are written over them. */
export function takeCues<Cue>({ all, shots, impacts, hits }: CueList<Cue>): readonly (Cue | FleetingCue)[] {
  all.items.length = all.used;
  all.used = shots.used = impacts.used = hits.used = 0;
  return all.items;
}
