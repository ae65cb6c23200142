// The `tick` function, and what it does in each of the game's six phases.

import { addCue, takeCues } from '../combat/cue-list.ts';
import { updateMotion } from '../combat/motion.ts';
import { pressJump } from '../combat/side/hero.ts';
import { gainLevel, takeHighlightedUpgrade } from '../combat/survival/upgrades.ts';
import { pressAttack } from '../combat/sword.ts';
import { hasSword } from '../events/combat/melee-commands.ts';
import { tryTalk } from '../events/contacts.ts';
import { isHeroDefeatPending } from '../events/combat/hits.ts';
import { isUsable, useItem } from '../events/inventory.ts';
import { isPauseMenuOpen } from '../events/menus/pause-menu.ts';
import { recordParty } from '../events/party/members.ts';
import { isCombatStopped, isHeroHeld } from '../events/state.ts';
import { anyEventHandles, broadcastTrigger, createFiring, SURVIVED_SIGNAL } from '../events/triggers.ts';
import { HERO_ID } from '../world/actor.ts';
import { directionHeld, has } from './buttons.ts';
import { restartGame } from './enter.ts';
import { editEntry, openEntry } from './entry-input.ts';
import type { Cue, Game, GameState, Phase } from './game.ts';
import { pressInMessage, pressMenu, tickPauseMenu } from './menu-input.ts';
import { playTick } from './play-tick.ts';
import { refreshPanels } from './refresh-panels.ts';
import { endButtonHolds, handOverPresses, queuePresses } from './script-buttons.ts';

function endGame(game: Game, phase: 'gameover' | 'clear'): void {
  game.state.phase = phase;
  addCue(game.cues, { type: phase });
}

/**
 * Handles a survival map's time running out. The game is won, unless a script handles the signal, in which
 * case play goes on.
 */
function finishSurvival(game: Game): void {
  if (!anyEventHandles(game.story, 'signal', SURVIVED_SIGNAL)) return endGame(game, 'clear');
  // `over` stops the clock and the waves.
  game.state.battle.survival!.over = true;
  addCue(game.cues, { type: 'signal', name: SURVIVED_SIGNAL });
  broadcastTrigger(game.story, createFiring('signal', HERO_ID, SURVIVED_SIGNAL));
}

/**
 * Checks whether the phase should change. In order of priority: a script has ended the game, the hero is
 * defeated and the scripts have finished handling that, the time limit is up, or the hero has gained a level.
 */
function updatePhase(game: Game): void {
  const { battle, story } = game.state;
  const { hero, survival } = battle;
  const survivalPlan = game.battle.arena.survival;
  // `ending` is set when a script has won or lost the game.
  if (story.ending) return endGame(game, story.ending === 'won' ? 'clear' : 'gameover');
  if (hero.hp === 0)
    return isHeroDefeatPending(game.story) || isHeroHeld(story) ? undefined : endGame(game, 'gameover');
  if (survival === undefined || survivalPlan === undefined || survival.over) return;
  if (survival.ticks >= survivalPlan.limitTicks) finishSurvival(game);
  else if (!isHeroHeld(story) && gainLevel(game.battle, survival)) game.state.phase = 'upgrade';
}

/**
 * Handles the buttons that were just pressed during play. A press that answers a message or talks to an event
 * does nothing else, so one key can be bound to both talking and attacking.
 */
function handlePresses({ state, battle, story, typed }: Game, pressed: number): void {
  const entry = openEntry(state);
  if (entry) return editEntry(story, entry, pressed, typed);
  const { message, progress } = story.state;
  if (message) return pressInMessage(story, message, pressed);
  if (isHeroHeld(story.state) || battle.state.hero.hp === 0 || (has(pressed, 'confirm') && tryTalk(story)))
    return;
  if (has(pressed, 'attack') && hasSword(story)) pressAttack(battle);
  if (has(pressed, 'jump') && battle.arena.side) pressJump(battle);
  if (has(pressed, 'item') && progress.equipped !== '') useItem(story, progress.equipped);
}

function tickPlaying(game: Game, pressed: number, buttons: number): void {
  const { state } = game;
  const { survival } = state.battle;
  if (has(pressed, 'menu') && pressMenu(game)) return;
  if (isPauseMenuOpen(game.story)) {
    handlePresses(game, pressed);
    tickPauseMenu(game, pressed);
    return updatePhase(game);
  }
  state.playTicks += 1;
  handlePresses(game, pressed);
  queuePresses(state, pressed);
  if (survival && !survival.over && !isCombatStopped(state.story)) survival.ticks += 1;
  state.moving = state.battle.freezeTicks === 0;
  if (state.moving) {
    handOverPresses(game);
    playTick(game, buttons);
  } else {
    state.battle.freezeTicks -= 1;
  }
  updatePhase(game);
}

function tickUpgradeMenu({ state, battle }: Game, pressed: number): void {
  const survival = state.battle.survival!;
  const { x, y } = directionHeld(pressed);
  // `marked` is the index of the highlighted upgrade. Either axis moves it, and it wraps round.
  survival.marked = (survival.marked + (x || y) + survival.offer.length) % survival.offer.length;
  if (!has(pressed, 'confirm')) return;
  takeHighlightedUpgrade(battle, survival);
  if (!gainLevel(battle, survival)) state.phase = 'playing';
}

/**
 * The pause screen is the inventory: confirm uses the highlighted item, and the item button equips or
 * unequips it.
 */
function tickPaused({ state, story }: Game, pressed: number): void {
  const { progress } = state.story;
  const itemCount = progress.items.length;
  const { x, y } = directionHeld(pressed);
  // `marked` is the index of the highlighted item. Either axis moves it, and it wraps round.
  state.marked =
    itemCount === 0 ? 0 : (Math.min(state.marked, itemCount - 1) + (x || y) + itemCount) % itemCount;
  const item = progress.items[state.marked]?.name;
  if (item !== undefined && !isHeroHeld(state.story) && isUsable(story, item)) {
    if (has(pressed, 'item')) progress.equipped = progress.equipped === item ? '' : item;
    if (has(pressed, 'confirm')) useItem(story, item);
  }
  if (has(pressed, 'menu') || has(pressed, 'confirm') || has(pressed, 'cancel')) state.phase = 'playing';
}

/**
 * Goes back to the checkpoint, or to a new game after a script's winning ending. On a survival map, the
 * checkpoint restores exactly the state in which the map began.
 */
function restart(game: Game): void {
  game.state.phase = 'playing';
  addCue(game.cues, { type: 'restart' });
  restartGame(game, game.state.story.ending === 'won');
}

/**
 * What a tick does in each phase. `pressed` is the buttons that have just gone down, and `buttons` is all
 * that are held.
 */
const TICK_BY_PHASE: Record<Phase, (game: Game, pressed: number, buttons: number) => void> = {
  title({ state }, pressed) {
    if (has(pressed, 'confirm') || has(pressed, 'attack')) state.phase = 'playing';
  },
  playing: tickPlaying,
  upgrade: tickUpgradeMenu,
  paused: tickPaused,
  gameover(game, pressed) {
    updateMotion(game.state.battle.hero);
    if (has(pressed, 'confirm')) restart(game);
  },
  clear(game, pressed) {
    if (has(pressed, 'confirm')) restart(game);
  },
};

/** Whether the reset button works. It does on a survival map, until a script sets a checkpoint there. */
export function canReset({ checkpoint }: GameState): boolean {
  return checkpoint.progress !== undefined;
}

/**
 * Advances the game by a sixtieth of a second with these buttons held, and returns the cues of what happened.
 * The list and its cues are valid only until the next tick. `typed` replaces the value of an open entry.
 */
export function tick(game: Game, buttons: number, typed?: string): readonly Cue[] {
  const { state } = game;
  const pressed = (game.pressed = buttons & ~state.held);
  game.scriptPresses = game.scriptReleases = 0;
  game.typed = typed;
  state.tick += 1;
  state.held = buttons;
  // These record whether this tick moves the world and runs combat. Only the `playing` phase sets them.
  state.moving = state.fought = false;
  if (has(pressed, 'reset') && canReset(state) && state.phase !== 'title') {
    // A fresh start has no button held, and a reset must produce exactly the same state.
    state.held = 0;
    restart(game);
  } else {
    TICK_BY_PHASE[state.phase](game, pressed, buttons);
  }
  recordParty(game.story);
  refreshPanels(game);
  endButtonHolds(game);
  return takeCues(game.cues);
}
