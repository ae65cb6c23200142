// Finds the line of a plugin's source that an error came from.

import { originalPositionFor, TraceMap } from '@jridgewell/trace-mapping';
import type { PluginCode } from '../content/plugins.ts';
import type { Place } from '../diagnostics/diagnostic.ts';
import { describe, PluginError } from './plain-data.ts';

export interface Locator {
  /** Returns the plugin's own innermost line in an error's stack, if it has one. */
  readonly ofError: (thrown: unknown) => Place | undefined;
  /**
   * Returns the line that has the last of these, each of which is looked for after the one before it. A string is a
   * key of an object. If one is not found, it returns the line of the one before.
   */
  readonly ofDeclaration: (...path: readonly unknown[]) => Place;
}

/** A problem with a plugin, and where in its source that is. */
export class LocatedError extends Error {
  readonly at: Place;

  constructor(at: Place, message: string) {
    super(message);
    this.at = at;
  }
}

/** Describes what a plugin threw, which can be any value. */
export function messageOf(thrown: unknown): string {
  if (thrown instanceof PluginError || thrown instanceof LocatedError) return thrown.message;
  if (!(thrown instanceof Error)) return `It threw ${describe(thrown)}.`;
  return thrown.name === 'Error' && thrown.message !== '' ? thrown.message : String(thrown);
}

function stackOf(thrown: unknown): string {
  return thrown instanceof Error ? (thrown.stack ?? '') : '';
}

/** `id` is the name that stacks give to the compiled code. */
export function locateInCode({ id, file, code, sourceMap }: PluginCode): Locator {
  let map: TraceMap | undefined;
  const toSource = (line: number, column: number): Place | undefined => {
    const found = originalPositionFor((map ??= new TraceMap(sourceMap)), { line, column });
    return found.source === null ? undefined : { file: decodeURIComponent(found.source), line: found.line };
  };
  const offsetOf = (part: unknown, from: number): number => {
    if (typeof part === 'function') return code.indexOf(String(part), from);
    const key = String(part).replaceAll(/[$()*+.?[\\\]^{|}]/g, '\\$&');
    const pattern = new RegExp(`(?<![\\w$.])"?${key}"?\\s*[:(,}]`, 'g');
    pattern.lastIndex = from;
    return pattern.exec(code)?.index ?? -1;
  };
  return {
    ofError(thrown) {
      const places = [...stackOf(thrown).matchAll(new RegExp(`${id}[^:\\s]*:(\\d+):(\\d+)`, 'g'))].flatMap(
        ([, line, column]) => toSource(Number(line), Number(column) - 1) ?? [],
      );
      // An error in a package that the plugin uses is reported where the plugin calls it.
      return places.find((place) => !place.file.includes('node_modules/')) ?? places[0];
    },
    ofDeclaration(...path) {
      let [place, from] = [{ file, line: 1 }, 0];
      for (const part of path) {
        // A function or an object may be declared before the plugin that uses it.
        const offset = [from, 0].map((start) => offsetOf(part, start)).find((found) => found >= 0);
        if (offset === undefined) break;
        const lines = code.slice(0, (from = offset)).split('\n');
        place = toSource(lines.length, lines.at(-1)!.length) ?? place;
      }
      return place;
    },
  };
}

/** For a plugin that a test has imported itself. `origin` is the error that `definePlugin` made. */
export function locateInStacks(origin: unknown): Locator {
  const placesIn = (thrown: unknown): Place[] =>
    [...stackOf(thrown).matchAll(/(?:\(|at (?!.*\()|@)(?:file:\/\/)?(.+):(\d+):\d+\)?$/gm)].map(
      ([, file, line]) => ({ file: file!, line: Number(line) }),
    );
  const definedAt = placesIn(origin)[1] ?? { file: 'plugins', line: 1 };
  return {
    ofError: (thrown) => placesIn(thrown).find(({ file }) => file === definedAt.file),
    ofDeclaration: () => definedAt,
  };
}
