// Conditions that pick out a moment of the recorded game.

import { formatValue } from '../../src/script/text.ts';
import { awakeEnemies, bodyNamed, classOf, distancePx, mapPath } from './queries.ts';

export const onMap = (map, condition) => (view) =>
  view.game.state.map === mapPath(map) && condition(view, view.game.state);
/** Whether the player has control, with no message or fade on the screen. */
export const hasControl = ({ phase, story }) =>
  phase === 'playing' && story.hold === 'none' && !story.message && story.fade.amount === 0;

export const near = (map, name, cells = 5) =>
  onMap(map, (view, state) => {
    const [{ cellX, cellY }, { hero }] = [bodyNamed(view, name), state.battle];
    return hasControl(state) && Math.hypot(cellX - hero.cellX, cellY - hero.cellY) <= cells;
  });

export const saying =
  (prefix) =>
  ({ game }) =>
    formatValue(game.state.story.message?.text ?? null).startsWith(prefix);

export const nearEnemy = (map, className, withinPx) =>
  onMap(
    map,
    (view, state) =>
      hasControl(state) &&
      awakeEnemies(view).some(
        (enemy) => classOf(view, enemy) === className && distancePx(enemy, state.battle.hero) < withinPx,
      ),
  );
