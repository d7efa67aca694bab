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

/** Marks in the trace where each update of the game begins, and where one that searched ends. */
export function markSlices() {
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = (source, { env }) => {
    let clockReadings = 0;
    const probes = {
      page_events() {
        const handle = env.page_events();
        clockReadings = 0;
        console.timeStamp("update begun");
        return handle;
      },
      page_seconds() {
        clockReadings++;
        return env.page_seconds();
      },
      // The first call after the update. The loop reads the clock once; any more were the search's.
      page_mirror_was_edited() {
        if (clockReadings > 1 && !window.tapping) console.timeStamp("search ended");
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
    // The frame that takes a move also saves it, so it is no measure of a slice.
    window.tapping = true;
    open[seed % open.length].click();
    window.tapping = false;
  }
}
