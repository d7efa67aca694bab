// Sets what the game's typeface lacks in the browser's own fonts, for src/platform/web/fonts.rs.

/** Text is set at this size and scaled, so that it is as wide as it was measured at any size. */
const SYSTEM_EM = 100;

/** @returns {Imports} */
export function fontImports() {
  return {
    page_text_width(text, bold) {
      const width = textContext(1, 1, bold)?.measureText(get_js_object(text)).width;
      return (width ?? NaN) / SYSTEM_EM;
    },

    page_paint_text(text, bold, em, x, y, rgb, rgba, width, height) {
      try {
        const context = textContext(width, height, bold);
        if (!context) return;
        context.fillStyle = `#${rgb.toString(16).padStart(6, "0")}`;
        context.setTransform(em / SYSTEM_EM, 0, 0, em / SYSTEM_EM, x, y);
        context.fillText(get_js_object(text), 0, 0);
        const { data } = context.getImageData(0, 0, width, height);
        new Uint8Array(wasm_memory.buffer, rgba, data.length).set(data);
      } catch (error) {
        // An exception that passed through the game would leave it unable to run again.
        console.error(error);
      }
    },
  };
}

/**
 * @param {number} width
 * @param {number} height
 * @param {number} bold
 * @returns {CanvasRenderingContext2D | null}
 */
function textContext(width, height, bold) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (context) {
    context.font = `${bold ? 600 : 400} ${SYSTEM_EM}px system-ui, sans-serif`;
    context.textAlign = "left";
  }
  return context;
}
