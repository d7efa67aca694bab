// Mends quad-snd's audio.js: its first touch is silent, it drops a sound that is still being
// decoded, it keeps the sound device busy for ever, and it throws where there is none.

/** How long after the last sound or gesture the device is let go. */
const REST_MS = 8000;
const DECODE_POLL_MS = 5;
/** A sound any later than this no longer belongs to its move. */
const TOO_LATE_MS = 1000;

let restTimer = 0;

/** @param {Imports} env */
export function mendSound(env) {
  const { audio_add_buffer: add, audio_play_buffer: play, audio_source_is_loaded: isLoaded } = env;
  let inUse = false;

  /** @type {(asked: number, sound: number, ...settings: number[]) => unknown} */
  const playWhenDecoded = (asked, sound, ...settings) => {
    if (isLoaded(sound)) return play(sound, ...settings);
    if (performance.now() - asked < TOO_LATE_MS) {
      setTimeout(playWhenDecoded, DECODE_POLL_MS, asked, sound, ...settings);
    }
    return 0;
  };

  env.audio_init = () => void wake();
  env.audio_add_buffer = (start, length) => (audio_context ? add(start, length) : 0);
  env.audio_play_buffer = (sound, ...settings) => {
    inUse = true;
    return wake() ? playWhenDecoded(performance.now(), sound, ...settings) : 0;
  };

  // Safari starts a context only during a gesture, and the first sound may be Percival's.
  let unlocked = false;
  const unlock = () => {
    if (unlocked && !inUse) return;
    if (navigator.userActivation?.isActive === false) return;
    void wake()?.then(() => (unlocked = true));
  };
  for (const type of ["touchend", "pointerup", "keydown", "click"]) {
    addEventListener(type, unlock, { capture: true });
  }
}

/** @returns {Promise<void> | undefined} Settles once sound is running; nothing without a device. */
function wake() {
  try {
    const context = (audio_context ??= new window.AudioContext());
    clearTimeout(restTimer);
    restTimer = window.setTimeout(() => context.suspend().catch(() => {}), REST_MS);
    return context.resume().catch(() => {});
  } catch {
    return undefined;
  }
}
