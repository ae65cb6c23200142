// Assembles the art of the Tidemill and its hook, by output path.

import { encodeIndexed } from '../../indexed-png.ts';
import { drawClaw, drawPost, HOOK_HEAD } from './hook.ts';

const FOLDER = 'tilesets/mothlight';

export function millFiles(): Record<string, Buffer | string> {
  return {
    [`${FOLDER}/hook-head.png`]: encodeIndexed(HOOK_HEAD),
    [`${FOLDER}/hook-claw.png`]: encodeIndexed(drawClaw()),
    [`${FOLDER}/hook-post.png`]: encodeIndexed(drawPost()),
  };
}
