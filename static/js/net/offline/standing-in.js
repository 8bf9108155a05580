/** What a check and a hint come to when the server does not answer. */
import { ServerError } from "../http.js";
import { keptProof } from "./store.js";
import { judge } from "./verdicts.js";

const PATIENCE_MS = 2000;

/**
 * The server's verdict, or else the page's own, if the board's proven length was kept.
 * @param {Promise<any>} asking
 * @param {string} boardId
 * @param {unknown[]} route
 */
export async function orOwnVerdict(asking, boardId, route) {
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const verdict = await Promise.race([asking, late]).catch((error) => {
    if (error.status && error.status < 500) throw error;
  });
  const proof = !verdict && await keptProof(boardId);
  return proof ? judge(proof, route) : asking;
}

/** @param {ServerError} error */
export function explainNoHint(error) {
  if (error.status) throw error;
  throw new ServerError("Hints need the server, and it cannot be reached just now.", 0);
}
