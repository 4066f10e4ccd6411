// Draws the characters that the game's own fonts lack, with the device's fonts.
import { blankCanvas, readPixels } from "./pixels.js";

/** The size of the text in pixels. A browser rounds its measurements, so the size must be large. */
const EM = 200;
/** The families that look most like our own fonts. src/platform/native/fonts.rs has the same lists. */
const BODY_FAMILIES = '"Noto Sans CJK SC", "PingFang SC", "Hiragino Sans GB", "Microsoft YaHei", "Noto Sans", "DejaVu Sans"';
const TITLE_FAMILIES = '"Noto Serif CJK SC", "Songti SC", Georgia, "DejaVu Serif"';

/** @param {boolean} isTitle */
const cssFont = (isTitle) => (isTitle ? `900 ${EM}px ${TITLE_FAMILIES}, ${BODY_FAMILIES}, serif` : `500 ${EM}px ${BODY_FAMILIES}, sans-serif`);

/**
 * Returns the advance, the top left corner and the bottom right corner, in ems.
 * @param {[character: string, isTitle: boolean]} glyph
 */
export function measureGlyph([character, isTitle]) {
  const context = blankCanvas(1, 1);
  context.font = cssFont(isTitle);
  const box = context.measureText(character);
  return [
    box.width / EM,
    [-box.actualBoundingBoxLeft / EM, -box.actualBoundingBoxAscent / EM],
    [box.actualBoundingBoxRight / EM, box.actualBoundingBoxDescent / EM],
  ];
}

/**
 * Returns white, premultiplied pixels, which the game tints.
 * @param {[character: string, isTitle: boolean, numbers: number[]]} glyph
 */
export function renderGlyph([character, isTitle, [densityX, densityY, left, top, width, height]]) {
  const context = blankCanvas(width, height);
  context.font = cssFont(isTitle);
  context.setTransform(densityX / EM, 0, 0, densityY / EM, -left, -top);
  context.fillText(character, 0, 0);
  const pixels = readPixels(context);
  for (let at = 0; at < pixels.length; at += 4) {
    // Text is black, but an emoji has colours. Its light parts become fainter, so that its details still show.
    const strength = 1 - 0.7 * (pixels[at + 1] / 255);
    pixels.fill(pixels[at + 3] * strength, at, at + 4);
  }
  return pixels;
}
