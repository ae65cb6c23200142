// Renders a track that changes over from its first part, and compares each sample with the whole track's.

import { createFirstPart } from '../../src/browser/sound/first-part.ts';

const SECONDS = 10;

/**
 * `steps` are pairs of a second and "play", "pause", "change" or "change-paused". Returns the largest error in any sample once the
 * silences are taken out, and each silence's start and end in seconds.
 */
window.renderChangeOver = async ({ rate, steps, loopTo }) => {
  const context = new OfflineAudioContext(1, SECONDS * rate, rate);
  const decode = async (url) => context.decodeAudioData(await (await fetch(url)).arrayBuffer());
  const [buffer, whole] = [await decode('first-part'), await decode('whole')];
  const output = new GainNode(context, {
    channelInterpretation: 'discrete',
    channelCount: 1,
    channelCountMode: 'explicit',
  });
  output.connect(context.destination);
  const source = new AudioBufferSourceNode(context, {
    buffer: whole,
    loop: true,
    loopEnd: loopTo ?? whole.duration,
  });
  source.connect(output);
  const firstPart = createFirstPart({ buffer, loopTo, output, onHalfPlayed: () => undefined });
  for (const [value, step] of steps) {
    // Firefox cannot suspend an offline context, so everything is scheduled beforehand.
    Object.defineProperty(context, 'currentTime', { value, configurable: true });
    if (step === 'change-paused') source.playbackRate.value = 0;
    if (step === 'play') source.playbackRate.setValueAtTime(1, value);
    if (step.startsWith('change')) void firstPart.changeOver(source);
    else firstPart.setPaused(step === 'pause');
  }
  const heard = (await context.startRendering()).getChannelData(0);
  const expected = whole.getChannelData(0);
  const loopLength = loopTo ? loopTo * rate : expected.length;
  const silences = [];
  let [maxError, position] = [0, 0];
  for (let n = 0; n < heard.length; n++) {
    const wanted = expected[position % loopLength];
    // At a playback rate of 0, a source repeats one sample.
    const isHeld =
      heard[n] === heard[n - 1] && heard[n] === expected[(position - 1) % loopLength] && heard[n] !== wanted;
    if (heard[n] !== 0 && !isHeld) {
      maxError = Math.max(maxError, Math.abs(heard[n] - wanted));
      position++;
    } else if (silences.at(-1)?.[1] === n) silences.at(-1)[1]++;
    else silences.push([n, n + 1]);
  }
  return { maxError, silences: silences.map((span) => span.map((n) => Number((n / rate).toFixed(2)))) };
};
