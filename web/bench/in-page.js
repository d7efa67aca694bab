// Each of these is sent to the page and runs there, so each stands alone.

/** `firstFrame` resolves to the time at which the first frame's pixels were there to be read. */
export function noteFirstFrame() {
  const { promise, resolve } = Promise.withResolvers();
  window.firstFrame = promise;
  const { clear } = WebGLRenderingContext.prototype;
  WebGLRenderingContext.prototype.clear = function (mask) {
    if (!window.lastFrameAt) {
      queueMicrotask(() => {
        this.readPixels(0, 0, 1, 1, this.RGBA, this.UNSIGNED_BYTE, new Uint8Array(4));
        resolve(performance.now());
      });
    }
    window.lastFrameAt = performance.now();
    clear.call(this, mask);
  };
}

/** Marks in the trace each reading of the clock by a search, which reads it at every step. */
export function markSlices() {
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = (source, { env }) => {
    let readings = NaN;
    const probes = {
      page_events() {
        readings = 0;
        return env.page_events();
      },
      // An update's first reading is the loop's own.
      page_seconds() {
        if (++readings > 1) console.timeStamp(readings === 2 ? "slice begun" : "step taken");
        return env.page_seconds();
      },
      // The first call after the update.
      page_mirror_was_edited() {
        readings = NaN;
        return env.page_mirror_was_edited();
      },
    };
    return instantiateStreaming(source, { env: { ...env, ...probes } });
  };
}

export function pressButtons(labels) {
  for (const label of labels) {
    [...document.querySelectorAll("button")].find((button) => button.textContent === label).click();
  }
}

/** Answers Percival with seeded random moves until the game of ultimate is over. */
export async function playToTheEnd(seed) {
  const mirror = document.getElementById("mirror");
  while (!mirror.textContent.includes("Play again")) {
    await new Promise((resolve) => setTimeout(resolve, 100));
    if (!mirror.textContent.includes("Your turn")) continue;
    const board = mirror.textContent.match(/Play in the (.+? board)\./)?.[1] ?? "";
    const open = [...mirror.querySelectorAll("button")].filter(
      ({ textContent: label }) => label.startsWith(board) && label.endsWith("empty"),
    );
    seed = (seed * 48271) % 2147483647;
    open[seed % open.length].click();
  }
}
