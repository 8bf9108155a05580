/** What MDN's compatibility data says of a feature, which is named by its path there. */
import data from "@mdn/browser-compat-data" with { type: "json" };

export const OLDEST = {
  safari: 15.6,
  safari_ios: 15.6,
  chrome: 103,
  chrome_android: 103,
  firefox: 115,
  firefox_android: 115,
};

export const entry = (path) => path.split(".").reduce((node, key) => node?.[key], data);

export const isKnown = (path) => Boolean(entry(path)?.__compat);

/** The paths of everything beneath a path, the shallowest first. */
export function beneath(path) {
  const found = [path];
  for (const parent of found) {
    const keys = Object.keys(entry(parent)).filter((key) => key !== "__compat");
    found.push(...keys.map((key) => `${parent}.${key}`));
  }
  return found;
}

/**
 * The oldest browsers that lack a feature, under any of the vendor prefixes given.
 * Support in part counts, since the data calls even a square outline on a round button partial.
 */
export function lacking(path, prefixes = []) {
  if (!isKnown(path)) return [];
  const { support } = entry(path).__compat;
  const number = (version) => parseFloat(String(version).replace("≤", ""));
  return Object.keys(OLDEST).filter((browser) =>
    ![support[browser]].flat().some((range) =>
      number(range.version_added) <= OLDEST[browser] &&
      !(number(range.version_removed) <= OLDEST[browser]) &&
      !range.flags && !range.alternative_name &&
      (!range.prefix || prefixes.includes(range.prefix))
    )
  );
}
