/** Names cut down to fit the head of a narrow column, and still told apart. */

const LETTERS = 3;

/** @type {(name: string, count?: number) => string} */
const start = (name, count = LETTERS) => [...name].slice(0, count).join("");

/** @param {string} name */
const wordsOf = (name) => name.match(/\p{N}+|[\p{L}\p{M}]+/gu) ?? [name];

/** @param {string} word */
const initial = (word) => /^\p{N}/u.test(word) ? word : start(word, 1);

/**
 * Ways to shorten a name, the most recognisable first. "Station 12" is "Sta", then "S12".
 * @type {((name: string, index: number) => string)[]}
 */
const WAYS = [
  (name) => start(name).trim(),
  (name) => wordsOf(name).length > 1 ? wordsOf(name).map(initial).join("") : "",
  (name) => start(name, LETTERS + 1).trim(),
  (_, index) => `#${index + 1}`,
];

/**
 * Each name takes the first way that gives it a heading like no other's.
 * @param {string[]} names
 */
export function headings(names) {
  const chosen = names.map(() => "");
  for (const way of WAYS) {
    const tried = names.map((name, index) => chosen[index] || way(name, index));
    tried.forEach((heading, index) => {
      const isUnique = heading && tried.indexOf(heading) === tried.lastIndexOf(heading);
      const fits = [...heading].length <= LETTERS + 1;
      if (isUnique && fits || way === WAYS.at(-1)) chosen[index] = heading;
    });
  }
  return chosen;
}
