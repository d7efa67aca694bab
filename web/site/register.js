// Without a worker, as over plain HTTP or in some frames, the game still plays while online.
addEventListener("load", async () => {
  try {
    await navigator.serviceWorker.register("worker.js");
  } catch (error) {
    console.info("The game will not open offline:", error);
  }
});
