// The music of a generated game: ogg files if vorbis-tools is installed, and otherwise wav files of the same length
// and size.

import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { createRandom, randomBetween } from '../../../src/world/random.ts';

const OGG_HERTZ = 44_100;
/** Chromium decodes no lower sample rate. */
const MIN_WAV_HERTZ = 3000;
const WAV_HEADER_BYTES = 44;
const NOTES_HERTZ = [220, 262, 294, 330, 392];

export function trackFormat(): 'ogg' | 'wav' {
  return spawnSync('oggenc', ['--version']).status === 0 ? 'ogg' : 'wav';
}

/** Returns a stereo wav file of 8-bit samples. The tune has noise in it, so that gzip saves little. */
function synthesise(seconds: number, hertz: number, seed: number) {
  const random = createRandom(seed);
  const frames = Math.round(seconds * hertz);
  const wav = Buffer.alloc(WAV_HEADER_BYTES + 2 * frames);
  wav.write('RIFF....WAVEfmt ');
  wav.writeUInt32LE(wav.length - 8, 4);
  wav.writeUInt32LE(16, 16);
  wav.writeUInt16LE(1, 20);
  wav.writeUInt16LE(2, 22);
  wav.writeUInt32LE(hertz, 24);
  wav.writeUInt32LE(2 * hertz, 28);
  wav.writeUInt16LE(2, 32);
  wav.writeUInt16LE(8, 34);
  wav.write('data', 36);
  wav.writeUInt32LE(2 * frames, 40);
  for (let frame = 0; frame < frames; frame++) {
    const time = frame / hertz;
    const tone = 80 * Math.sin(2 * Math.PI * time * NOTES_HERTZ[Math.floor(2 * time) % NOTES_HERTZ.length]);
    for (let channel = 0; channel < 2; channel++)
      wav[WAV_HEADER_BYTES + 2 * frame + channel] = 128 + tone + randomBetween(random, -40, 40);
  }
  return wav;
}

/** Writes files of about `bytes` bytes. No two are equal, so a build cannot store them as one. */
export function writeTracks(paths: string[], seconds: number, bytes: number) {
  const [first, ...others] = paths;
  if (first === undefined) return;
  mkdirSync(dirname(first), { recursive: true });
  if (first.endsWith('.wav')) {
    const hertz = Math.max(MIN_WAV_HERTZ, Math.round(bytes / seconds / 2));
    for (const [n, path] of paths.entries()) writeFileSync(path, synthesise(seconds, hertz, n));
    return;
  }
  // The encoder refuses a bit rate outside this range.
  const kilobits = String(Math.min(320, Math.max(48, Math.floor((8 * bytes) / seconds / 1000))));
  execFileSync('oggenc', ['--quiet', '--serial', '1', '--managed', '--bitrate', kilobits, '-o', first, '-'], {
    input: synthesise(seconds, OGG_HERTZ, 0),
  });
  // Encoding is slow, so it is done once, and the copies differ in their titles.
  for (const [n, path] of others.entries())
    execFileSync('vorbiscomment', ['--write', '--tag', `TITLE=Copy ${n + 1}`, first, path]);
}
