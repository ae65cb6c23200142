// The part of the plugin that the game's rules depend on. It runs in Node and in the browser alike.

import { definePlugin } from 'halfstep';
import { hasLineOfSight } from 'halfstep/probes';

const SKIES = ['clear', 'rain', 'snow', 'storm'] as const;

export interface Weather {
  sky: (typeof SKIES)[number];
  /** In percent. */
  strength: number;
}

const state: Weather = { sky: 'clear', strength: 0 };

export default definePlugin({
  name: 'weather',
  state,
  commands: {
    weather: {
      help: 'Changes the weather until it is changed again.',
      takes: { sky: SKIES, strength: { type: 'int', default: 50, min: 0, max: 100 } },
      run({ sky, strength }, game) {
        game.state.sky = sky;
        game.state.strength = sky === 'clear' ? 0 : strength;
      },
    },
    lightning: {
      help: 'Strikes one of the enemies that the hero can see, and returns it, or `none`.',
      takes: { damage: { type: 'int', min: 1, max: 99 } },
      returns: 'actor',
      run({ damage }, game) {
        const targets = game.events.filter(
          (event) => event.hostile && hasLineOfSight(game.grid, game.hero, event),
        );
        if (targets.length === 0) return -1;
        const { id } = targets[game.random(0, targets.length - 1)]!;
        game.cue('bolt', id);
        game.damage(id, damage);
        return id;
      },
    },
  },
  queries: {
    sky: { help: 'The weather now.', returns: SKIES, run: (_, game) => game.state.sky },
  },
  page: () => import('./draw-weather.ts'),
});
