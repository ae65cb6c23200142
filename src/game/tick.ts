// The six states of a game, and what advances in each.

import { addCue, takeCues } from '../combat/cue-list.ts';
import { pressAttack } from '../combat/hero.ts';
import { updateMotion } from '../combat/motion.ts';
import { pressJump } from '../combat/side/hero.ts';
import { gainLevel, takeMarkedUpgrade } from '../combat/survival/upgrades.ts';
import { answerMessage } from '../events/dialogue.ts';
import { isMourning } from '../events/hits.ts';
import { isUsable, useItem } from '../events/inventory.ts';
import { talk } from '../events/meetings.ts';
import { holdsHero, stopsFighting } from '../events/state.ts';
import { anyoneAnswers, broadcast, occasionOf, SURVIVED } from '../events/triggers.ts';
import { HERO_ID } from '../world/actor.ts';
import { directionHeld, has } from './buttons.ts';
import { startAgain } from './enter.ts';
import type { Cue, Game, GameState, Phase } from './game.ts';
import { playTick } from './play-tick.ts';

function end(game: Game, phase: 'gameover' | 'clear'): void {
  game.state.phase = phase;
  addCue(game.cues, { type: phase });
}

/** Where a script answers the end of a survival map, the game goes on. */
function survive(game: Game): void {
  if (!anyoneAnswers(game.story, 'signal', SURVIVED)) return end(game, 'clear');
  game.state.battle.survival!.over = true;
  addCue(game.cues, { type: 'signal', name: SURVIVED });
  broadcast(game.story, occasionOf('signal', HERO_ID, SURVIVED));
}

/** A script's ending counts first, then a defeat once the scripts are done with it, then the time limit, and last a new level. */
function judge(game: Game): void {
  const { battle, story } = game.state;
  const { hero, survival } = battle;
  const plan = game.battle.arena.survival;
  if (story.ending) return end(game, story.ending === 'won' ? 'clear' : 'gameover');
  if (hero.hp === 0) return isMourning(game.story) || holdsHero(story) ? undefined : end(game, 'gameover');
  if (survival === undefined || plan === undefined || survival.over) return;
  if (survival.ticks >= plan.limitTicks) survive(game);
  else if (!holdsHero(story) && gainLevel(game.battle, survival)) game.state.phase = 'upgrade';
}

/** A press that answers a message or starts a talk does nothing else, so one key can both talk and swing. */
function act({ battle, story }: Game, pressed: number): void {
  const { message, progress } = story.state;
  if (message)
    return answerMessage(
      story,
      message,
      directionHeld(pressed).y,
      has(pressed, 'confirm'),
      has(pressed, 'cancel'),
    );
  if (holdsHero(story.state) || battle.state.hero.hp === 0 || (has(pressed, 'confirm') && talk(story)))
    return;
  if (has(pressed, 'attack')) pressAttack(battle);
  if (has(pressed, 'jump') && battle.arena.side) pressJump(battle);
  if (has(pressed, 'item') && progress.equipped !== '') useItem(story, progress.equipped);
}

function playing(game: Game, pressed: number, buttons: number): void {
  const { state } = game;
  const { survival } = state.battle;
  if (has(pressed, 'menu')) {
    state.phase = 'paused';
    return;
  }
  act(game, pressed);
  if (survival && !survival.over && !stopsFighting(state.story)) survival.ticks += 1;
  state.moving = state.battle.freezeTicks === 0;
  if (state.moving) playTick(game, buttons);
  else state.battle.freezeTicks -= 1;
  judge(game);
}

function upgrade({ state, battle }: Game, pressed: number): void {
  const survival = state.battle.survival!;
  const { x, y } = directionHeld(pressed);
  survival.marked = (survival.marked + (x || y) + survival.offer.length) % survival.offer.length;
  if (!has(pressed, 'confirm')) return;
  takeMarkedUpgrade(battle, survival);
  if (!gainLevel(battle, survival)) state.phase = 'playing';
}

/** The pause screen is the inventory: confirm uses the marked item, and the item button takes it up or puts it away. */
function paused({ state, story }: Game, pressed: number): void {
  const { progress } = state.story;
  const { length } = progress.items;
  const { x, y } = directionHeld(pressed);
  state.marked = length === 0 ? 0 : (Math.min(state.marked, length - 1) + (x || y) + length) % length;
  const item = progress.items[state.marked]?.name;
  if (item !== undefined && !holdsHero(state.story) && isUsable(story, item)) {
    if (has(pressed, 'item')) progress.equipped = progress.equipped === item ? '' : item;
    if (has(pressed, 'confirm')) useItem(story, item);
  }
  if (has(pressed, 'menu') || has(pressed, 'confirm') || has(pressed, 'cancel')) state.phase = 'playing';
}

/** Goes back to the checkpoint. On a survival map, that is the very state in which it first began. */
function restart(game: Game): void {
  game.state.phase = 'playing';
  addCue(game.cues, { type: 'restart' });
  startAgain(game, game.state.story.ending === 'won');
}

const ADVANCE: Record<Phase, (game: Game, pressed: number, buttons: number) => void> = {
  title({ state }, pressed) {
    if (has(pressed, 'confirm') || has(pressed, 'attack')) state.phase = 'playing';
  },
  playing,
  upgrade,
  paused,
  gameover(game, pressed) {
    updateMotion(game.state.battle.hero);
    if (has(pressed, 'confirm')) restart(game);
  },
  clear(game, pressed) {
    if (has(pressed, 'confirm')) restart(game);
  },
};

/** A survival map can be started again, until a script has made a checkpoint there. */
export function canReset({ checkpoint }: GameState): boolean {
  return checkpoint.progress !== undefined;
}

/** Advances the game by a sixtieth of a second with these buttons held, and gives what happened, which is good until the next tick. */
export function tick(game: Game, buttons: number): readonly Cue[] {
  const { state } = game;
  const pressed = (game.pressed = buttons & ~state.held);
  state.tick += 1;
  state.held = buttons;
  state.moving = state.fought = false;
  if (has(pressed, 'reset') && canReset(state) && state.phase !== 'title') {
    // A fresh start has no button down.
    state.held = 0;
    restart(game);
  } else {
    ADVANCE[state.phase](game, pressed, buttons);
  }
  return takeCues(game.cues);
}
