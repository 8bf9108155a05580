/** What the browser keeps. The version is in every key, so a new format can sit beside it. */

const PREFIX = "crowflies.1.";

/** @type {Map<string, string>} The JSON that this tab last saw under each name that it follows. */
const followed = new Map();
/** @type {Map<string, string>} The JSON that the browser would not keep, for the page's life. */
const refused = new Map();

/**
 * @template T
 * @param {string} name
 * @param {T} fallback
 * @returns {T}
 */
export function load(name, fallback) {
  try {
    return JSON.parse(refused.get(name) ?? localStorage.getItem(PREFIX + name) ?? "null") ??
      fallback;
  } catch {
    return fallback;
  }
}

/**
 * Keep a value, or forget it if it is null. If the browser refuses, only this page remembers it.
 * @param {string} name
 * @param {unknown} value
 */
export function save(name, value) {
  try {
    if (value === null) localStorage.removeItem(PREFIX + name);
    else localStorage.setItem(PREFIX + name, JSON.stringify(value));
    refused.delete(name);
  } catch {
    refused.set(name, JSON.stringify(value));
  }
  if (followed.has(name)) followed.set(name, JSON.stringify(value));
  return !refused.has(name);
}

/**
 * Everything that is kept under `group.…`, by the rest of its name.
 * @param {string} group
 * @returns {Record<string, any>}
 */
export function loadAll(group) {
  const names = [...refused.keys()].map((name) => PREFIX + name);
  try {
    names.push(...Object.keys(localStorage));
  } catch {
    // This browser keeps nothing.
  }
  const start = `${PREFIX}${group}.`;
  const keys = names.filter((name) => name.startsWith(start)).map((name) =>
    name.slice(start.length)
  );
  const entries = keys.map((key) => [key, load(`${group}.${key}`, null)]);
  return Object.fromEntries(entries.filter(([, value]) => value !== null));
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
 * @param {(value: any) => boolean} isKeptForGood Such an entry stays, and takes no other's place.
 */
export function shelf(name, most, isKeptForGood = () => false) {
  /** @returns {string[]} */
  const newestFirst = () => load(name, []);
  /** @type {(key: string) => any} */
  const get = (key) => load(`${name}.${key}`, null);
  return {
    get,
    all: () => loadAll(name),
    /** @type {(key: string, callback: () => void, signal?: AbortSignal) => void} */
    follow: (key, callback, signal) => follow(`${name}.${key}`, callback, signal),
    /** @type {(key: string, value: unknown) => void} */
    set(key, value) {
      const keys = newestFirst().filter((other) => other !== key);
      if (!isKeptForGood(value)) keys.unshift(key);
      for (const old of keys.splice(most)) {
        if (!isKeptForGood(get(old))) save(`${name}.${old}`, null);
      }
      save(name, keys);
      save(`${name}.${key}`, value);
    },
    /**
     * Take in entries from elsewhere. New ones count as the oldest, so they push nothing out.
     * @param {[string, unknown][]} entries
     */
    takeIn(entries) {
      const keys = entries.filter(([, value]) => !isKeptForGood(value)).map(([key]) => key);
      const saved = entries.map(([key, value]) => save(`${name}.${key}`, value));
      return save(name, [...new Set([...newestFirst(), ...keys])]) && saved.every(Boolean);
    },
  };
}

/**
 * A short name for a board. An id can be 7 KB long, and ends with its own checksum.
 * @param {{puzzle: string, id: string}} board
 */
export const boardKey = (board) => `${board.puzzle}-${board.id.slice(-8)}`;
