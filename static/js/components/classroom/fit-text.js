/** Nothing scrolls on a projector, so what it shows is made to fit. */

const LEAST = 0.4;

/**
 * Set the largest `--scale` at which an element holds all that is in it.
 * @param {HTMLElement} element Its styles make its text follow that scale.
 */
export function fitText(element, largest = 1) {
  for (let scale = largest; scale >= LEAST; scale -= 0.05) {
    element.style.setProperty("--scale", `${scale}`);
    const { scrollHeight, clientHeight, scrollWidth, clientWidth } = element;
    if (scrollHeight <= clientHeight + 1 && scrollWidth <= clientWidth + 1) return;
  }
}
