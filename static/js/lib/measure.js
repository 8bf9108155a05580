/** Container queries and their units, which Safari 15 and Chrome 103 lack. */

/**
 * Keep an element's size in its `--room-width` and `--room-height`, for the styles of what it
 * holds. Its own size must not depend on theirs, so give it `contain: size`.
 * @param {HTMLElement} element
 * @param {object} options
 * @param {Record<string, (width: number, height: number) => boolean>} [options.classes] Each is
 *   set while its test passes. Sizes are in rem.
 * @param {AbortSignal} [options.signal]
 */
export function measure(element, { classes = {}, signal } = {}) {
  const sizes = new ResizeObserver(([{ contentRect: { width, height } }]) => {
    element.style.setProperty("--room-width", `${width}px`);
    element.style.setProperty("--room-height", `${height}px`);
    const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
    for (const [name, test] of Object.entries(classes)) {
      element.classList.toggle(name, test(width / rem, height / rem));
    }
  });
  sizes.observe(element);
  signal?.addEventListener("abort", () => sizes.disconnect());
}
