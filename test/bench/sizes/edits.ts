// One-line edits of a game, each of which shows in `halfstep.report()`. No edit gives a file contents that it has had
// before, because a cache might remember those.

import { appendFileSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

export interface EditTargets {
  /** The map on which the game starts. */
  map: string;
  /** The name of an event on that map, which no script refers to. */
  event: string;
  /** An .event file. */
  script: string;
}

/** The handler copies the common event's result into a global, where the report shows it. */
const EDITED_LINES = `
global edited_result = 0
global edited_name_0 = 0

common edited_common(): int
  return 0 # edited
end

on parallel
  edited_result = edited_common()
end
`;

/** Adds the lines that the script edits change. Returns, by label, functions that describe edit `n`, from 1 on. */
export function prepareEdits(folder: string, { map, event, script }: EditTargets) {
  appendFileSync(join(folder, script), EDITED_LINES);
  const eventName = (n: number) => (n === 0 ? event : `${event} ${n}`);
  const edit =
    (file: string, lineOf: (n: number) => string, isSeen: (n: number) => string) => (n: number) => {
      const path = join(folder, file);
      const text = readFileSync(path, 'utf8');
      if (!text.includes(lineOf(n - 1))) throw new Error(`${file} does not contain ${lineOf(n - 1)}.`);
      return {
        /** Saves as Tiled does: writes a temporary file, then renames it over the original. */
        save() {
          writeFileSync(`${path}.saving`, text.replace(lineOf(n - 1), lineOf(n)));
          renameSync(`${path}.saving`, path);
        },
        isSeen: isSeen(n),
      };
    };
  return {
    'the map': edit(
      map,
      (n) => `name="${eventName(n)}"`,
      (n) => `halfstep.report().events.some(({ name }) => name === '${eventName(n)}')`,
    ),
    "a common event's body": edit(
      script,
      (n) => `return ${n} # edited`,
      (n) => `halfstep.report().globals.edited_result === ${n}`,
    ),
    "a global's name": edit(
      script,
      (n) => `global edited_name_${n} `,
      (n) => `'edited_name_${n}' in halfstep.report().globals`,
    ),
  };
}
