// The .event files of a generated game: mostly common events that call each other, with some classes and globals.

import { type Random, randomBetween } from '../../../src/world/random.ts';

const FILES = 10;
/** A common event calls one with a third of its number at most, so calls nest only a few deep. */
const CALL_DIVISOR = 3;

/** How many there are of `total_N`, `price_N`, `reward_N` and `villager_N`, which maps and scripts refer to. */
export interface ScriptNames {
  globals: number;
  prices: number;
  rewards: number;
  classes: number;
}

export const pickIndex = (random: Random, count: number) => randomBetween(random, 0, Math.ceil(count) - 1);

const portal = (farMap: string) => `global far_map: map = "../../${farMap}"

event portal
  var uses = 0
  look stairs
  through
  on touch
    uses += 1
    transfer far_map
  end
end
`;

function price(random: Random, { prices, globals }: ScriptNames) {
  const base = prices === 0 ? 'level' : `price_${pickIndex(random, prices / CALL_DIVISOR)}(level + 1)`;
  return `common price_${prices}(level: int): int
  let sum = ${base}
  for n from 1 to ${randomBetween(random, 2, 5)}
    sum += n * ${randomBetween(random, 2, 99)}
  end
  if sum > ${randomBetween(random, 100, 999)}
    sum -= total_${pickIndex(random, globals)}
  end
  return sum % 1000
end
`;
}

function reward(random: Random, { rewards, prices, globals }: ScriptNames) {
  const next = rewards === 0 ? 'give coin' : `reward_${pickIndex(random, rewards / CALL_DIVISOR)} count + 1`;
  return `common reward_${rewards}(count: int)
  let cost = price_${pickIndex(random, prices)}(count)
  total_${globals - 1} += cost
  if cost > ${randomBetween(random, 100, 900)} and has(coin)
    take coin
    log "Reward ${rewards} costs {cost}."
  else
    ${next}
  end
end
`;
}

function villager(random: Random, { classes, rewards }: ScriptNames) {
  return `event villager_${classes}(gift: int = 1)
  var talks = 0
  look villager
  page
    route
      wait random(30, 240)
      step left
      step right
    end
    on talk
      talks += 1
      say "Villager ${classes} has met you {talks} times."
      reward_${pickIndex(random, rewards)} gift
    end
end
`;
}

/** Returns the text of each file. A declaration's file is random, so most calls cross from one file to another. */
export function scriptFiles(random: Random, lines: number, farMap: string) {
  const files = Array.from({ length: FILES }, (_, n) => `# Part ${n} of the game's shared scripts.\n`);
  const names: ScriptNames = { globals: 0, prices: 0, rewards: 0, classes: 0 };
  let linesLeft = lines - FILES;
  const add = (text: string, file = pickIndex(random, FILES)) => {
    files[file] += `\n${text}`;
    linesLeft -= text.split('\n').length;
  };
  add(portal(farMap), 0);
  do {
    add(`global total_${names.globals++} = 0\n`);
    for (let n = 0; n < 5; n++) {
      add(price(random, names));
      names.prices++;
      add(reward(random, names));
      names.rewards++;
    }
    add(villager(random, names));
    names.classes++;
  } while (linesLeft > 0);
  return { files, names };
}
