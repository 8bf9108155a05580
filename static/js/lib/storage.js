/** What the browser keeps. The version is in every key, so a new format can sit beside it. */

const PREFIX = "crowflies.1.";

/** @type {Map<string, string>} The JSON that this tab last saw under each name that it follows. */
const followed = new Map();

/**
 * @template T
 * @param {string} name
 * @param {T} fallback
 * @returns {T}
 */
export function load(name, fallback) {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + name) ?? "null") ?? fallback;
  } catch {
    return fallback;
  }
}

/**
 * Keep a value, or forget it if it is null. A browser may refuse: the game then goes on without.
 * @param {string} name
 * @param {unknown} value
 */
export function save(name, value) {
  try {
    if (value === null) localStorage.removeItem(PREFIX + name);
    else localStorage.setItem(PREFIX + name, JSON.stringify(value));
    if (followed.has(name)) followed.set(name, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/**
 * Call back whenever another tab may have saved something. A tab that is out of sight can be frozen
 * and hear nothing, so coming back into sight counts too.
 * @param {() => void} callback
 * @param {AbortSignal} [signal]
 */
export function onOutsideChange(callback, signal) {
  for (const type of ["storage", "pageshow", "visibilitychange"]) {
    addEventListener(type, callback, { signal });
  }
}

/**
 * Call back whenever another tab has saved a new value under this name.
 * @param {string} name
 * @param {() => void} callback
 * @param {AbortSignal} [signal]
 */
export function follow(name, callback, signal) {
  followed.set(name, JSON.stringify(load(name, null)));
  onOutsideChange(() => {
    const latest = JSON.stringify(load(name, null));
    if (latest === followed.get(name)) return;
    followed.set(name, latest);
    if (latest !== "null") callback();
  }, signal);
}

/**
 * A store that keeps only its most recently written entries.
 * @param {string} name
 * @param {number} most
 */
export function shelf(name, most) {
  return {
    /** @type {(key: string) => any} */
    get: (key) => load(`${name}.${key}`, null),
    /** @type {(key: string, callback: () => void, signal?: AbortSignal) => void} */
    follow: (key, callback, signal) => follow(`${name}.${key}`, callback, signal),
    /** @type {(key: string, value: unknown) => void} */
    set(key, value) {
      const keys = [key, ...load(name, /** @type {string[]} */ ([])).filter((k) => k !== key)];
      for (const old of keys.splice(most)) save(`${name}.${old}`, null);
      save(name, keys);
      save(`${name}.${key}`, value);
    },
  };
}

/**
 * A short name for a board. An id can be 7 KB long, and ends with its own checksum.
 * @param {{puzzle: string, id: string}} board
 */
export const boardKey = (board) => `${board.puzzle}-${board.id.slice(-8)}`;
