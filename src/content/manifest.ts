// The manifest: the list of a game's files that the server or a build provides to the page.

import type { LoopPoints } from '../audio/loop-tags.ts';
import type { Diagnostic } from '../diagnostics/diagnostic.ts';
import type { Report } from '../game/report.ts';
import type { FoundFile } from '../tiled/model.ts';
import type { LoadOptions } from './load-options.ts';
import type { PluginCode } from './plugins.ts';

/** This URL and the next are relative to the page. */
export const MANIFEST_URL = 'game/manifest.json';
/** A stream of server-sent events, each of which holds the latest manifest. */
export const CHANGES_URL = 'game/changes';
export const PLUGINS_URL = 'game/plugins/';

export interface ManifestFile {
  /** The path that the loader asked for. */
  readonly asked: string;
  /** The file's canonical path, which may be spelled differently. */
  readonly path: string;
  /** The URL includes a hash of the contents, so the response can be cached for ever. */
  readonly url: string;
  /**
   * If present, the URL is a deflated bundle of many files, and these are this file's start and end offsets
   * in it.
   */
  readonly packed?: readonly [number, number];
  readonly size: number;
  /** With this, the page can tell the file from whatever else a host may send in its place. */
  readonly digest: string;
  /** Present for an image. The page then need not measure it. */
  readonly image?: Required<FoundFile>['image'];
  /** Present for a sprite's image that does not come with the game. The loader does not get its bytes. */
  readonly isLate?: true;
  /** Present for a sound file, which the game never waits for. The loader gets this instead of the bytes. */
  readonly sound?: LoopPoints;
  /** Present for a long sound in a built game. It is the URL of a small file that holds the sound's start. */
  readonly firstPartUrl?: string;
}

/** A plugin's code as a module for the page. The URL is `PLUGINS_URL`, the ID and ".js". */
export type PluginModule = Omit<PluginCode, 'code' | 'sourceMap'>;

/** A plugin that game.json lists as `entry`. */
export interface ManifestPlugin {
  readonly entry: string;
  readonly main: PluginModule;
  readonly pageFiles: readonly PluginModule[];
  readonly digest: string;
}

/**
 * What the page needs in order to open a game that has been checked. The page never requests a file by its path, so a
 * missing file is simply one that is not listed, and names that contain `#`, `%` or `../`, or end in .tsx, need no
 * special handling.
 */
export interface Manifest {
  /** The options that the game was loaded with. */
  readonly options: LoadOptions;
  readonly seed: number;
  /**
   * Whether the page offers the debugger. If not, its code is never fetched and no history is kept for
   * rewinding.
   */
  readonly debug: boolean;
  /**
   * Set by a server that supports live reloading. The ID stays the same as long as the folder and the options
   * do.
   */
  readonly live?: string;
  /** Tells apart two versions of a game that cannot be played, so that each save shows its errors again. */
  readonly unplayableVersion?: string;
  /** Present if the title screen has its own image. It is then shown before the game and the view's code are fetched. */
  readonly title?: TitleManifest;
  readonly files: readonly ManifestFile[];
  readonly plugins?: readonly ManifestPlugin[];
  /** The parts of the game's index, as JSON. There are none if the game has an error. */
  readonly index: readonly ManifestFile[];
  /** The errors, and with `debug` the warnings too. */
  readonly diagnostics?: readonly Diagnostic[];
}

/** What the page needs in order to load a game. */
export type GameManifest = Pick<Manifest, 'options' | 'files' | 'plugins' | 'index'>;

/** A small game that stands in for the real one on the title screen. cli/build/title-game.ts makes it. */
export interface TitleManifest extends GameManifest {
  /** The real game's report before its first tick. */
  readonly report: Report;
}

/**
 * Returns whether the game has a title screen and autosaves. Only the whole game does, so that testing one
 * map never overwrites a real save.
 */
export function hasTitleScreen({ options }: Pick<Manifest, 'options'>): boolean {
  return options.map === undefined && options.startOptions === undefined;
}
