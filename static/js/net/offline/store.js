/**
 * Where pages are kept for play with no network. The service worker reads the same cache.
 * @typedef {{algorithm: string, ratio: number}} Rival Its route's length over the shortest.
 * @typedef {{board: any, unit: string, length: number, rivals?: Rival[]}} Proof A board's proven
 *   shortest length, and how near the quick algorithms come.
 */
import { address } from "../http.js";

/** Named by the game's address, since one site may hold two copies of the game. */
export const CACHE = address("");

/** The server has nothing at this address. It is only a name in the cache. */
export const proofAddress = (/** @type {string} */ boardId) => address(`proofs/${boardId}`);

/**
 * There is none on plain HTTP, nor in a frame that may store nothing.
 * @param {string} boardId
 * @returns {Promise<Proof | undefined>}
 */
export async function keptProof(boardId) {
  try {
    return await (await caches.match(proofAddress(boardId), { cacheName: CACHE }))?.json();
  } catch {
    return undefined;
  }
}
