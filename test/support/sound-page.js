// Runs the page's audio without a game, and watches what it downloads, decodes, connects and keeps.

import { readTune } from '../../src/audio/mml/read-tune.ts';
import { createAudio } from '../../src/browser/sound/audio.ts';

const watched = { downloads: [], started: [], decodes: 0, maxDecodesAtOnce: 0, synths: 0 };
const [buffers, files] = [[], []];
const connectedNodes = new Set();
let decodesNow = 0;
let context;

/** Calls `watch` after each call of a method, with the object, the result and the arguments. */
function after(prototype, name, watch) {
  const method = prototype[name];
  prototype[name] = function (...values) {
    const result = method.apply(this, values);
    watch(this, result, ...values);
    return result;
  };
}

after(BaseAudioContext.prototype, 'decodeAudioData', (owner, decoding) => {
  context = owner;
  watched.decodes++;
  watched.maxDecodesAtOnce = Math.max(watched.maxDecodesAtOnce, ++decodesNow);
  decoding.then((buffer) => {
    buffers.push(new WeakRef(buffer));
    decodesNow--;
  });
});
after(AudioNode.prototype, 'connect', (node) => connectedNodes.add(node));
after(AudioNode.prototype, 'disconnect', (node) => connectedNodes.delete(node));
after(AudioBufferSourceNode.prototype, 'start', ({ buffer }) =>
  watched.started.push(Math.round(buffer.duration)),
);
after(Worker.prototype, 'postMessage', (_worker, _result, { type }) => {
  watched.synths += { begin: 1, more: 0, end: -1 }[type];
});

/** A sound's name is "tune" and anything, or else the length of its file in seconds. "60 from 20" has a first part. */
function createSound(name) {
  if (name.startsWith('tune'))
    return { text: name, score: readTune('#voice a c8', name, []), volume: 1, loopFrom: 0 };
  const download = async () => {
    watched.downloads.push(name);
    const response = await fetch(`/${name}.wav`);
    const bytes = new Uint8Array(await response.arrayBuffer());
    files.push(new WeakRef(bytes));
    return bytes;
  };
  const firstPart = name.includes(' from ') ? createSound(name.split(' from ')[1]) : undefined;
  return {
    firstPart,
    path: `${name}.wav`,
    bytes: new Uint8Array(),
    remote: { download },
    volume: 1,
    loopFrom: 0,
  };
}

const sounds = new Map();
const findSound = (name) => (sounds.has(name) ? sounds : sounds.set(name, createSound(name))).get(name);
const audio = createAudio({ isWhole: true, signal: new AbortController().signal }, findSound);
const alive = (references) => references.map((reference) => reference.deref()).filter(Boolean);

window.sound = {
  music: (name) => audio.update(name && { key: String(name) }, false),
  play: (name) => audio.handleCue({ type: 'sound', name: String(name) }),
  prepare: (names) => audio.prepare(names.map(String).map(findSound)),
  suspend: () => context.suspend(),
  report: () => ({
    ...watched,
    nodes: connectedNodes.size,
    decodedSeconds: alive(buffers).map(({ duration }) => Math.round(duration)),
    keptFiles: alive(files).length,
  }),
};
document.body.dataset.ready = '';
