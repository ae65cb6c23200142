// Runs in the browser before the game's own code. It counts live WebGL objects, and lets the benchmark step the frames.

{
  const gl = WebGL2RenderingContext.prototype;
  const live = { Buffer: new Map(), Texture: new Map(), VertexArray: new Map() };
  const bound = new Map();
  const afterCall = (name, callback) => {
    const original = gl[name];
    gl[name] = function (...args) {
      const result = original.apply(this, args);
      callback(result, ...args);
      return result;
    };
  };
  for (const [kind, sizes] of Object.entries(live)) {
    afterCall(`create${kind}`, (created) => sizes.set(created, 0));
    afterCall(`delete${kind}`, (_, deleted) => sizes.delete(deleted));
  }
  afterCall('bindBuffer', (_, target, buffer) => bound.set(target, buffer));
  afterCall('bufferData', (_, target, data) => live.Buffer.set(bound.get(target), data.byteLength ?? data));
  window.countGpuObjects = () => ({
    buffers: live.Buffer.size,
    bufferBytes: [...live.Buffer.values()].reduce((sum, bytes) => sum + bytes, 0),
    textures: live.Texture.size,
    vertexArrays: live.VertexArray.size,
  });

  const request = requestAnimationFrame.bind(window);
  let [waiting, nowMs] = [undefined, 0];
  window.requestAnimationFrame = (callback) =>
    request((ms) => {
      nowMs = waiting ? nowMs : ms;
      if (waiting) waiting.push(callback);
      else callback(ms);
    });
  /** Stops the browser's own animation frames. After this, the game advances only through `stepFrame`. */
  window.pauseFrames = async () => {
    waiting = [];
    while (waiting.length === 0) await new Promise(request);
    window.requestAnimationFrame = (callback) => waiting.push(callback);
  };
  /** Draws a frame that many ticks after the last one. Returns the milliseconds that it took, including the GPU's work. */
  window.stepFrame = (ticks) => {
    const start = performance.now();
    nowMs += (ticks * 1000) / 60;
    for (const callback of waiting.splice(0)) callback(nowMs);
    const context = document.querySelector('#screen canvas').getContext('webgl2');
    context.readPixels(0, 0, 1, 1, context.RGBA, context.UNSIGNED_BYTE, new Uint8Array(4));
    return performance.now() - start;
  };
}
