/** Small helpers for the page. They set text only as text, never as markup. */

/**
 * The element that a page's template promises.
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 * @param {ParentNode} root
 * @returns {T}
 */
export function find(selector, type, root = document) {
  const found = root.querySelector(selector);
  if (!(found instanceof type)) throw new Error(`The page has no ${selector}.`);
  return found;
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Partial<HTMLElementTagNameMap[K]>} properties
 * @param {...(Node | string)} children
 * @returns {HTMLElementTagNameMap[K]}
 */
export function make(tag, properties = {}, ...children) {
  const element = document.createElement(tag);
  Object.assign(element, properties);
  element.append(...children);
  return element;
}

/**
 * Writing the same words again would cost a layout, and have a live region read again.
 * @type {(element: HTMLElement, words: string) => void}
 */
export function setText(element, words) {
  if (element.textContent !== words) element.textContent = words;
}

/**
 * @typedef {{name: string, title: string, pseudocode: string[], work_unit: string,
 *   bars_caption: string}} Algorithm
 * @typedef {{name: string, label: string, least: number, most: number,
 *   default: number | null}} Dimension
 * @typedef {{name: string, title: string, instruction: string, unit: string, rivals: string[],
 *   dimensions: Dimension[], algorithms: Algorithm[], has_maps: boolean,
 *   charges: {most: number, opens: string} | null}} PuzzleInfo
 */

/**
 * What the server wrote into the page. Only some pages have a board or a room's code.
 * @type {{puzzles: PuzzleInfo[], levels: string[], board?: any, code?: string}}
 */
export const pageData = JSON.parse(find("#page-data", HTMLScriptElement).text);

/** @param {string} name */
export function puzzleInfo(name) {
  const info = pageData.puzzles.find((puzzle) => puzzle.name === name);
  if (!info) throw new Error(`There is no puzzle called ${name}.`);
  return info;
}
