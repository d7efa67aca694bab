// The functions that src/platform/web/page.rs calls.

/** @import { Display } from "./display.js" */
/** @import { Frames } from "./frames.js" */
import { Announcer } from "./announcer.js";
import { copyText, requestPaste } from "./clipboard.js";
import { Mirror } from "./mirror.js";
import { localDay, setFullscreen } from "./system.js";

/**
 * @param {Display} display
 * @param {Frames} frames
 * @returns {Imports}
 */
export function hostImports(display, frames) {
  const mirror = new Mirror(frames);
  const announcer = new Announcer();
  let today = NaN;

  return {
    page_screenful: () => js_object(JSON.stringify(display.screenful)),
    page_events() {
      const events = frames.takeEvents();
      if (today !== localDay()) events.unshift({ today: (today = localDay()) });
      return js_object(JSON.stringify(events));
    },
    page_seconds: () => performance.now() / 1000,
    page_has_fullscreen: () => Boolean(document.fullscreenEnabled),
    page_mirror_was_edited: () => mirror.wasEdited,
    page_request_frame: (milliseconds) => frames.request(milliseconds),

    page_mirror: survivable((json) => mirror.show(JSON.parse(get_js_object(json)))),
    page_announce: survivable((words) => announcer.say(get_js_object(words))),
    page_set_fullscreen: survivable((on) => setFullscreen(Boolean(on))),
    page_copy: survivable((text) => copyText(get_js_object(text))),
    page_request_paste: survivable(() => requestPaste(frames.send)),
  };
}

/**
 * An exception that passed through the game would leave it unable to run again.
 * @param {(value: number) => unknown} task
 * @returns {(value: number) => void}
 */
function survivable(task) {
  return (value) => {
    try {
      task(value);
    } catch (error) {
      console.error(error);
    }
  };
}
