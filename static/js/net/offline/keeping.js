/**
 * Keeps copies of solo pages. Each is kept with the very files that it names, so it is always whole,
 * whichever version it is of.
 * @import { Board } from "../boards.js"
 *
 * @typedef {object} Note What is known of a kept page. It is kept too, as one of its headers.
 * @property {number} time When it was fetched.
 * @property {string} script The address of its script, which tells its version.
 * @property {string[]} needs The addresses of all else that is kept for it.
 */
import { ask } from "../boards.js";
import { address } from "../http.js";
import { CACHE, keptProof, proofAddress } from "./store.js";

const MOST_PAGES = 60;
const FRESH_MS = 12 * 3600_000;
const NOTE = "Crowflies-Note";

/** @type {Map<string, Promise<void>>} By address. Many pages need the same file. */
const begun = new Map();

/**
 * What fails now is tried again by the next page that is opened.
 * @param {string[]} pages
 */
export async function keepPages(pages) {
  const cache = await caches.open(CACHE);
  await Promise.allSettled(pages.map((page) => once(page, () => keepPage(cache, page))));
}

/**
 * Renew the pages of another version. Then drop the oldest pages, and each file that no page needs.
 * @param {string[]} spared Pages that stay, however old.
 */
export async function tidyPages(spared) {
  const cache = await caches.open(CACHE);
  const outdated = (await keptPages(cache)).filter(isOutdated);
  await keepPages(outdated.map(({ url }) => url));
  await navigator.locks.request(CACHE, async () => {
    const staying = (await keptPages(cache)).reverse()
      .filter(({ url }, age) => age < MOST_PAGES || spared.includes(url));
    const needed = new Set(staying.flatMap(({ url, needs }) => [url, ...needs]));
    const unneeded = (await cache.keys()).filter(({ url }) => !needed.has(url));
    await Promise.all(unneeded.map((request) => cache.delete(request)));
  });
}

/**
 * What the server wrote into a kept page.
 * @param {string} page
 */
export async function keptData(page) {
  const copy = await caches.match(page, { cacheName: CACHE });
  return copy && dataOf(parse(await copy.text()));
}

/** @type {(cache: Cache, page: string) => Promise<void>} */
async function keepPage(cache, page) {
  const copy = await cache.match(page);
  const old = noteOn(copy);
  const isFresh = old !== null && !isOutdated(old) && Date.now() - old.time < FRESH_MS;
  const response = copy && isFresh ? copy : await fetch(page, { redirect: "error" });
  if (!response.ok) return;
  const text = await response.text();
  const html = parse(text);
  const { board, puzzles } = dataOf(html);
  const named = [...html.querySelectorAll("script[src], img[src], link[rel=stylesheet]")]
    .map(addressIn);
  const extras = board ? extrasOf(board) : [];
  /** @type {Note} */
  const note = {
    time: isFresh ? old.time : Date.now(),
    script: scriptOf(html),
    needs: [...named, ...extras, ...board ? [proofAddress(board.id)] : []],
  };
  const headers = new Headers(response.headers);
  for (const name of ["Content-Encoding", "Content-Length", "Vary"]) headers.delete(name);
  headers.set(NOTE, JSON.stringify(note));

  // A page is never there without its files: they come first, and no tab tidies in between.
  await navigator.locks.request(CACHE, { mode: "shared" }, async () => {
    await Promise.all(named.map((file) => keepFile(cache, file, isFresh)));
    // Even a fresh one is put again, as a cache lists its entries in the order of their putting.
    await cache.put(page, new Response(text, { headers }));
  });
  if (!board) return;
  const { unit } = puzzles.find((/** @type {any} */ puzzle) => puzzle.name === board.puzzle);
  await Promise.all([
    keepProof(cache, board, board.unit ?? unit),
    ...extras.map((file) => keepFile(cache, file, isFresh)),
  ]);
}

/** @type {(cache: Cache, file: string, mayBeOld: boolean) => Promise<void>} */
async function keepFile(cache, file, mayBeOld) {
  const neverChanges = file.startsWith(address("joined/"));
  if ((mayBeOld || neverChanges) && await cache.match(file, { ignoreVary: true })) return;
  await once(file, () => cache.add(file));
}

/** @type {(key: string, work: () => Promise<void>) => Promise<void> | undefined} */
function once(key, work) {
  if (!begun.has(key)) begun.set(key, work());
  return begun.get(key);
}

/** @type {(cache: Cache, board: Board, unit: string) => Promise<void>} */
async function keepProof(cache, board, unit) {
  if (await keptProof(board.id)) return;
  const { proven, length, rivals } = await ask(board.id, { type: "prove", with_length: true });
  if (!proven) return;
  const proof = JSON.stringify({ board, unit, length, rivals });
  await cache.put(proofAddress(board.id), new Response(proof));
}

/** What a board's canvas asks for: where its names go, and the land under a map. */
function extrasOf(/** @type {Board} */ { id, names, projection }) {
  return [
    ...names ? [`boards/${id}/labels.json`] : [],
    ...projection ? [`land.json?${new URLSearchParams(projection)}`] : [],
  ].map(address);
}

/** Each with its note, the oldest first. */
async function keptPages(/** @type {Cache} */ cache) {
  const requests = await cache.keys();
  const found = await Promise.all(requests.map(async (each) => noteOn(await cache.match(each))));
  return requests.flatMap(({ url }, index) => found[index] ? [{ url, ...found[index] }] : []);
}

/** @type {(response?: Response) => Note | null} */
const noteOn = (response) => JSON.parse(response?.headers.get(NOTE) ?? "null");

/** @type {(note: Note) => boolean} */
const isOutdated = ({ script }) => script !== "" && script !== scriptOf(document);

/** @type {(text: string) => Document} */
const parse = (text) => new DOMParser().parseFromString(text, "text/html");

/** @type {(html: Document) => any} */
const dataOf = (html) => JSON.parse(html.getElementById("page-data")?.textContent ?? "{}");

/** @type {(html: Document) => string} */
const scriptOf = (html) => html.getElementById("page-script")?.getAttribute("src") ?? "";

/** @type {(element: Element) => string} */
const addressIn = (element) =>
  address(element.getAttribute("src") ?? element.getAttribute("href") ?? "");
