/** How wide words will be, before they are laid out or painted. */

const SIZE = 100;
const pen = /** @type {CanvasRenderingContext2D} */ (
  document.createElement("canvas").getContext("2d")
);
pen.font = `bold ${SIZE}px system-ui, sans-serif`;

/**
 * In ems, in the bold type of labels and names.
 * @param {string} text
 */
export const textWidth = (text) => pen.measureText(text).width / SIZE;
