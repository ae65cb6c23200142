// Runs in the browser before the game's own code. The page gets frames only while the benchmark waits for it, so that an
// idle page takes no time from the one that is being measured.

{
  const FRAME_MS = 1000 / 60;
  const waiting = [];
  let nowMs = 0;
  window.requestAnimationFrame = (callback) => waiting.push(callback);

  // Without a GPU, filling pixels would take most of the time that is measured. Textures are still uploaded.
  for (const name of ['clear', 'drawArrays', 'drawElements', 'drawArraysInstanced', 'drawElementsInstanced'])
    WebGL2RenderingContext.prototype[name] = () => {};

  const hasFailed = () => document.querySelector('#message:not([hidden]) h1') !== null;

  /** Shows up to 60 frames a second until `isDone` returns true. Returns the time of day at which it did. */
  window.showFramesUntil = async (isDone, ticksPerFrame, timeoutMs) => {
    for (const endMs = Date.now() + timeoutMs; Date.now() < endMs && !hasFailed();) {
      const nextFrame = new Promise((resolve) => setTimeout(resolve, FRAME_MS));
      nowMs += ticksPerFrame * FRAME_MS;
      for (const callback of waiting.splice(0)) callback(nowMs);
      if (isDone()) return Date.now();
      await nextFrame;
    }
    throw new Error(`Timed out waiting for ${isDone}. The page says: ${document.body.innerText}`);
  };

  /** How many times a whole track has begun to play. Only music loops. */
  window.musicStarts = 0;
  /** Whether a track or its first part has. A first part is the only sound that starts at an offset and does not loop. */
  window.hasMusicBegun = false;
  let musicContext;
  window.isAudioRunning = () => musicContext?.state === 'running';
  const source = AudioBufferSourceNode.prototype;
  const start = Reflect.get(source, 'start');
  source.start = function (...args) {
    start.apply(this, args);
    if (!this.buffer || (!this.loop && args.length < 2)) return;
    if (this.loop) window.musicStarts++;
    window.hasMusicBegun = true;
    musicContext = this.context;
  };
}
