// Runs before the player's own scripts. It counts what is held on the GPU, and lets the benchmark give the frames.

{
  const gl = WebGL2RenderingContext.prototype;
  const live = { Buffer: new Map(), Texture: new Map(), VertexArray: new Map() };
  const bound = new Map();
  const after = (name, note) => {
    const original = gl[name];
    gl[name] = function (...args) {
      const result = original.apply(this, args);
      note(result, ...args);
      return result;
    };
  };
  for (const [kind, all] of Object.entries(live)) {
    after(`create${kind}`, (made) => all.set(made, 0));
    after(`delete${kind}`, (_, gone) => all.delete(gone));
  }
  after('bindBuffer', (_, target, buffer) => bound.set(target, buffer));
  after('bufferData', (_, target, data) => live.Buffer.set(bound.get(target), data.byteLength ?? data));
  window.onGpu = () => ({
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
  window.takeFrames = async () => {
    waiting = [];
    while (waiting.length === 0) await new Promise(request);
    window.requestAnimationFrame = (callback) => waiting.push(callback);
  };
  /** Shows a frame some ticks after the last, and gives the time that it took, with the GPU's work. */
  window.frameAfter = (ticks) => {
    const start = performance.now();
    nowMs += (ticks * 1000) / 60;
    for (const callback of waiting.splice(0)) callback(nowMs);
    const context = document.querySelector('#screen canvas').getContext('webgl2');
    context.readPixels(0, 0, 1, 1, context.RGBA, context.UNSIGNED_BYTE, new Uint8Array(4));
    return performance.now() - start;
  };
}
