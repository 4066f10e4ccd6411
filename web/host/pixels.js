// A hidden canvas, on which the browser draws glyphs and SVG files for the game.

/** @type {CanvasRenderingContext2D | undefined} */
let scratch;

/**
 * Returns the canvas's context, cleared and reset.
 * @param {number} width
 * @param {number} height
 */
export function blankCanvas(width, height) {
  scratch ??= /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d", { willReadFrequently: true }));
  Object.assign(scratch.canvas, { width, height });
  return scratch;
}

/**
 * Four bytes for each pixel: red, green, blue and alpha. The colours are not premultiplied.
 * @param {CanvasRenderingContext2D} context
 */
export const readPixels = (context) => new Uint8Array(context.getImageData(0, 0, context.canvas.width, context.canvas.height).data.buffer);
