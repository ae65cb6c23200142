// The order in which scripts, movement and combat run in a tick of play.

import { specOf } from '../combat/battle.ts';
import { growShockwaves } from '../combat/bullets/shockwaves.ts';
import { updateElevations } from '../combat/elevation.ts';
import { moveEnemies } from '../combat/enemies/behaviour.ts';
import { isDefeated, runTimers } from '../combat/entity.ts';
import { moveHero } from '../combat/hero.ts';
import { advanceLeaps } from '../combat/leaps.ts';
import { ageModifiers } from '../combat/modifiers.ts';
import { updateMotion } from '../combat/motion.ts';
import { movePropsPassively, moveWhileCombatStopped } from '../combat/passive-movement.ts';
import { moveSideHero } from '../combat/side/hero.ts';
import { movePlatforms } from '../combat/side/platforms.ts';
import { movePickups } from '../combat/survival/pickups.ts';
import { spawnWaves } from '../combat/survival/waves.ts';
import { hasSwordJustSwung } from '../combat/sword.ts';
import { useWeapons } from '../combat/weapons.ts';
import { resolveCombat } from '../events/combat/resolve-combat.ts';
import { updateContacts } from '../events/contacts.ts';
import { removeEvent, startWaveEvents } from '../events/lifecycle.ts';
import { moveParty } from '../events/party/follow.ts';
import { ageFloatingTexts } from '../events/pictures/floating-text.ts';
import { isCombatStopped, isHeroHeld } from '../events/state.ts';
import { handlePendingTriggers, runThreads } from '../events/threads.ts';
import { anyEventHandles, broadcastTrigger, createFiring } from '../events/triggers.ts';
import { HERO_ID } from '../world/actor.ts';
import { followHero } from '../world/camera.ts';
import { fellOffMap } from '../world/pixels.ts';
import { directionHeld, has } from './buttons.ts';
import type { Game } from './game.ts';
import { applyCheckpointAndTransfer } from './transfer.ts';

function moveAll({ battle, story }: Game, buttons: number): void {
  const { arena, state } = battle;
  const heading = directionHeld(buttons);
  const { survival, nextId } = state;
  if (survival && !survival.over && arena.survival) spawnWaves(battle, survival, arena.survival.waves);
  // `nextId` was read before the waves spawned, so it is the ID of the first new enemy.
  startWaveEvents(story, nextId);
  movePlatforms(battle);
  movePropsPassively(battle);
  if (arena.side) moveSideHero(battle, heading, has(buttons, 'jump'));
  else moveHero(battle, heading.x, heading.y);
  moveEnemies(battle);
  // The item button fires the weapon only while no item is equipped.
  useWeapons(battle, heading, has(buttons, 'item') && story.state.progress.equipped === '');
  growShockwaves(battle);
  if (survival) movePickups(battle, survival);
}

function removeFallenProps({ battle, story }: Game): void {
  for (const { id } of battle.state.events.filter(
    (event) => event.falls && fellOffMap(battle.world, event),
  )) {
    removeEvent(story, id);
    story.cue({ type: 'remove', event: id });
  }
}

/** Runs the `swing` handlers at once, so that they can change the swing before it hits anything. */
function answerSwing({ battle, story }: Game): void {
  if (!hasSwordJustSwung(battle) || !anyEventHandles(story, 'swing', '')) return;
  broadcastTrigger(story, createFiring('swing', HERO_ID));
  handlePendingTriggers(story);
}

/** Runs one tick in which the world moves: one that is not in a menu or a hit freeze. */
export function playTick(game: Game, buttons: number): void {
  const { battle, story } = game;
  const { state } = battle;
  const combatWasRunning = !isCombatStopped(story.state);
  runTimers(state.hero, combatWasRunning);
  for (const event of state.events) runTimers(event, combatWasRunning);
  const { progress } = story.state;
  if (combatWasRunning && progress.modifiers)
    progress.modifiers = ageModifiers(state.hero, progress.modifiers);

  runThreads(story);
  advanceLeaps(battle, isHeroHeld(story.state));
  moveParty(story);
  const combatRunning = !isCombatStopped(story.state) && state.hero.hp > 0;
  if (combatRunning) moveAll(game, isHeroHeld(story.state) || state.hero.stunTicks > 0 ? 0 : buttons);
  else moveWhileCombatStopped(battle);
  if (battle.arena.side) removeFallenProps(game);
  updateElevations(battle);
  answerSwing(game);
  followHero(state.camera, battle.world.terrain, battle.arena.rooms, state.hero);
  updateContacts(story, directionHeld(buttons));
  if (combatRunning) resolveCombat(story);
  // `fought` records whether this tick ran combat.
  game.state.fought = combatRunning;
  handlePendingTriggers(story);

  ageFloatingTexts(story);
  updateMotion(state.hero);
  state.events.forEach(updateMotion);
  removeDefeated(game);
  applyCheckpointAndTransfer(game, directionHeld(buttons));
}

/** Removes defeated events once their animation ends, and records the ones that must not respawn. */
function removeDefeated({ battle, state }: Game): void {
  if (!battle.state.events.some(isDefeated)) return;
  battle.state.events = battle.state.events.filter((event) => {
    if (!isDefeated(event)) return true;
    const { respawn, defeatedTicks } = specOf(battle, event);
    // Only an event that was placed on the map, whose `kind` is its own ID, can stay defeated. A survival map
    // always starts the same, so nothing stays defeated there.
    const staysGone = !respawn && event.id === event.kind && battle.arena.survival === undefined;
    // Record it only once, on the first tick of its animation.
    if (event.motionTicks === 0 && staysGone)
      state.story.progress.gone.push({ map: state.map, id: event.id });
    return event.motionTicks < defeatedTicks;
  });
}
