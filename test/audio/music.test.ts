// Tests the tune notation, its error messages, and the samples that the synthesiser makes from it.

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readTune } from '../../src/audio/mml/read-tune.ts';
import { createSynth } from '../../src/audio/synth/synth.ts';
import { BUILT_IN_SOUNDS } from '../../src/content/built-in/sounds.ts';
import { ROOT } from '../support/command.ts';
import { load, properties, tmx } from '../support/maps.ts';

const RATE = 16_000;

function errorsIn(text) {
  const diagnostics = [];
  readTune(text, 'a.mml', diagnostics);
  return diagnostics.map(({ line, message }) => `${line}: ${message}`);
}

function scoreOf(text) {
  expect(errorsIn(text)).toEqual([]);
  return readTune(text, 'a.mml', []);
}

const samplesOf = (text, seconds, loopFrom?) =>
  createSynth(scoreOf(text), RATE)(seconds * RATE, loopFrom).channels[0];
const peakOf = (samples) => samples.reduce((max, sample) => Math.max(max, Math.abs(sample)), 0);

/** The amplitude at one frequency. */
function amplitudeAt(samples, hertz) {
  const correlate = (wave) =>
    samples.reduce((sum, sample, n) => sum + sample * wave((2 * Math.PI * hertz * n) / RATE), 0);
  return (2 * Math.hypot(correlate(Math.sin), correlate(Math.cos))) / samples.length;
}

describe('notation', () => {
  test.each([
    ['c d+ e- f# o5 c < b- > > c', [60, 63, 63, 66, 72, 70, 84]],
    ['(g b d)2 (c c) c', [67, 71, 74, 60, 72, 60]],
    ['[c > d : e]2 f', [60, 74, 76, 60, 74, 77]],
    ['[[c]2 d]', [60, 60, 62, 60, 60, 62]],
    ['k2 $up c\n#phrase up c > c', [62, 74, 62]],
  ])('%j has the pitches %j', (notes, pitches) => {
    expect(scoreOf(`#voice a ${notes}`).notes.map(({ pitch }) => pitch)).toEqual(pitches);
  });

  test('lengths, dots, triplets, ties and gates give times', () => {
    const { notes, seconds, loopFrom } = scoreOf(
      '#tempo 60\n#voice a c4. l8 d r4 e12 e12 e12 | L ^4 q4 f.. r32',
    );
    expect([
      notes.map((note) => [note.startSeconds, note.heldSeconds].map((time) => +time.toFixed(2))),
      seconds,
      loopFrom,
    ]).toEqual([
      [
        [0, 1.5],
        [1.5, 0.5],
        [3, 0.33],
        [3.33, 0.33],
        [3.67, 1.33],
        [5, 0.44],
      ],
      6,
      4,
    ]);
  });

  test.each([
    ['', /^1: This tune has no voice/],
    ['c d e', /^1: Notes belong to a voice/],
    ['#temp 90\n#voice a c', /^1: There is no #temp. Did you mean "#tempo"/],
    ['#tempo 0\n#voice a c', /^1: #tempo needs a number from 20 to 400, not "0"/],
    ['#meter 3\n#voice a c', /^1: #meter needs a time signature/],
    ['#voice a c\r\n#voice a c', /^2: This tune already has a #voice a/],
    ['#voice\nc d', /^1: #voice needs a name/],
    ['#voice a', /^1: Voice "a" has no notes/],
    ['#voice a c1 |\nc2 c4. |', /^2: Bar 2 of voice "a" has 3.5 beats, and a bar of 4\/4 has 4/],
    ['#voice a c1 | c1 c1', /^1: Bar 2 of voice "a" has 8 beats/],
    ['#voice a c1 c\n#voice b c1', /^2: Voice "b" lasts 1 bar, and voice "a" 1 bar and 1 beat/],
    ['#voice a c L c c\n#voice b c c L c', /^2: This "L" comes after 2 beats, and another after 1 beat/],
    ['#voice a c L', /nothing after it to loop/],
    ['#voice a\n\nc5', /^3: "5" is not a length/],
    ['#voice a C', /Notes are in lower case/],
    ['#voice a c 4', /no space between them/],
    ['#voice a [c\nd', /^1: This "\[" has no "]"/],
    ['#voice a (c4 e)', /A chord is 1 to 8 notes/],
    ['#voice a ^4', /no note before it/],
    ['#voice a o8 > c', /above o8 b/],
    ['#instrument flute\n#voice a @flut c', /^2: There is no instrument "flut". Did you mean "flute"/],
    ['#instrument a\n  atack=1\n#voice a c', /^2: There is no setting "atack". Did you mean "attack"/],
    ['#instrument a wave=saw duty=0.2\n#voice a c', /"duty" does nothing to wave=saw/],
    ['#instrument a wave=drums\n#voice a c+', /^2: Drums are the notes a to g/],
    ['#phrase p c $p\n#voice a $p', /Does a phrase play itself/],
    ['#voice a [[[[[]999]999]999]999]999', /more than 100000 commands/],
    ['#voice a [[c64]999]999', /more than 10000 notes/],
    ['#voice a [r1]999', /more than 600 seconds/],
  ])('%j is an error', (text, message) => {
    expect(errorsIn(text)).toEqual([expect.stringMatching(message)]);
  });

  test('any text gives either errors or samples within range', () => {
    const words =
      'c f+8. r ^ [ ] ]9 : (ceg) ( | L > < o8 k-48 v0 q1 l64 @a $p 音 \n#voice\tb \n#phrase\tp'.split(' ');
    fc.assert(
      fc.property(fc.array(fc.constantFrom(...words)), (chosenWords) => {
        const score = readTune(
          `#instrument a wave=fm ratio=16 depth=10\n#voice a ${chosenWords.join(' ')}`,
          'a.mml',
          [],
        );
        return peakOf(createSynth(score, RATE)(1000, score.loopFrom).channels[0]) <= 1;
      }),
    );
  });
});

describe('samples', () => {
  test.each(['pulse', 'triangle', 'sine', 'saw', 'fm depth=1'])(
    'an A of wave=%s is 440 Hz, on time, with soft edges',
    (wave) => {
      const samples = samplesOf(`#instrument a attack=0 release=0 wave=${wave}\n#voice a r a r`, 1.5);
      const part = (from, to) => samples.subarray(from * RATE, to * RATE);
      expect(amplitudeAt(part(0.5, 1), 440)).toBeGreaterThan(20 * amplitudeAt(part(0.5, 1), 430));
      expect(peakOf(part(0, 0.5)) + peakOf(part(1.03, 1.5))).toBeLessThan(1e-6);
      expect(peakOf(part(0.5, 0.5005))).toBeLessThan(peakOf(samples) / 4);
    },
  );

  test('a high saw has no aliased harmonic', () => {
    const samples = samplesOf('#instrument a wave=saw cutoff=16000 sustain=1\n#voice a o7 a1', 0.5);
    expect(amplitudeAt(samples, RATE - 3 * 3520)).toBeLessThan(amplitudeAt(samples, 3520) / 1000);
  });

  const band = '#instrument a detune=0.1 release=0.5 echo=0.5\n#instrument b wave=drums\n#tempo 240\n';

  test('a loop sounds as its notes written out would, echoes and all', () => {
    const looped = samplesOf(`${band}#voice a c L e g\n#voice b c d b`, 1.75, 0.25);
    const written = samplesOf(`${band}#voice a c [e g]3\n#voice b c [d b]3`, 1.75);
    expect(peakOf(looped.map((sample, n) => sample - written[n]))).toBeLessThan(1e-6);
  });

  test('chunks of any size join up, and a jingle ends once it has died away', () => {
    const text = `${band}#voice a c12 e12 g12`;
    const synth = createSynth(scoreOf(text), RATE);
    const chunks = [synth(777, undefined)];
    while (!chunks.at(-1).isLast) chunks.push(synth(777, undefined));
    const joined = chunks.flatMap(({ channels }) => [...channels[0]]);
    expect(peakOf(samplesOf(text, 1).map((sample, n) => sample - joined[n]))).toBeLessThan(1e-6);
    expect(peakOf(joined.slice(-777))).toBeLessThan(0.001);
  });

  test('many loud notes at once do not go past full scale', () => {
    const peak = peakOf(samplesOf('#instrument a volume=4 release=10\n#voice a v15 [(c e g b)64]99', 0.75));
    expect([peak > 0.9, peak <= 1]).toEqual([true, true]);
  });
});

describe('in a game', () => {
  const loadWithTune = (tune) =>
    load({ 'map.tmx': tmx(2, 2, [properties({ music: 'a.mml' })]), 'game.json': '{}', 'a.mml': tune });

  test("a map's tune brings its loop point, and is no part of the game's fingerprint", async () => {
    const [first, second] = [
      (await loadWithTune('\ufeff#voice a c L d')).content,
      (await loadWithTune('#voice a e')).content,
    ];
    expect(first.catalogue.sounds.get('a.mml').loopFrom).toBe(0.5);
    expect([typeof first.fingerprint, first.fingerprint]).toEqual(['string', second.fingerprint]);
  });

  test('an error in a tune is reported at its own line', async () => {
    expect((await loadWithTune('#voice a\nc |')).messages[0]).toMatch(/^a.mml:2: Bar 1/);
  });

  test("the built-in tunes, the game's and the manual's have no errors", () => {
    const folder = join(ROOT, 'maps/music');
    const texts = [
      ...[...BUILT_IN_SOUNDS.values()].flatMap((sound) => ('text' in sound ? sound.text : [])),
      ...readdirSync(folder).map((name) => readFileSync(join(folder, name), 'utf8')),
      /```mml\n([^]*?)```/.exec(readFileSync(join(ROOT, 'docs/music.md'), 'utf8'))[1],
    ];
    expect(texts.flatMap(errorsIn)).toEqual([]);
  });
});
