/**
 * Stands in for the server when it cannot be reached. It stores nothing itself: it only hands out
 * what net/offline/keeping.js has kept. So it need not change when the pages do.
 */

/** @type {any} Deno checks this file as a page's script, and so knows none of a worker's names. */
const worker = self;
const ROOT = worker.registration.scope;
const PATIENCE_MS = 3000;
const LAST_CHANCE_MS = 7000;
const PROXY_IS_ALONE = [502, 504];

worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("activate", (/** @type {any} */ event) => {
  event.waitUntil(worker.clients.claim());
});
worker.addEventListener("fetch", (/** @type {any} */ event) => {
  /** @type {Request} */
  const request = event.request;
  if (request.method !== "GET" || request.url.startsWith(`${ROOT}api/`)) return;
  event.respondWith(request.mode === "navigate" ? page(request) : file(request));
});

/** @param {Request} request */
async function page(request) {
  const asking = fetch(request);
  const copy = await kept(request.url.split(/[?#]/)[0]);
  if (copy) return await orCopy(asking, copy);
  const notice = await kept(`${ROOT}offline`);
  if (!notice) return await asking;
  const response = await unlessSilent(asking).catch(() => null);
  return response && !PROXY_IS_ALONE.includes(response.status) ? response : notice;
}

/** @param {Request} request */
async function file(request) {
  const copy = await kept(request.url);
  if (!copy) return await fetch(request);
  // A joined file's address names its contents, so the server has nothing newer to give.
  return request.url.startsWith(`${ROOT}joined/`) ? copy : await orCopy(fetch(request), copy);
}

/** @param {string} address */
function kept(address) {
  return caches.match(address, { cacheName: ROOT, ignoreVary: true }).catch(() => undefined);
}

/** @type {(asking: Promise<Response>, copy: Response) => Promise<Response>} */
async function orCopy(asking, copy) {
  const response = await within(PATIENCE_MS, asking).catch(() => null);
  return response && response.status < 500 ? response : copy;
}

/**
 * A page may be slow because the solver is at work. So it is given up only if the server does not
 * answer a trifle either.
 * @param {Promise<Response>} asking
 */
async function unlessSilent(asking) {
  const response = await within(PATIENCE_MS, asking);
  if (response) return response;
  const trifle = fetch(worker.location.href, { method: "HEAD", cache: "no-store" });
  return await within(LAST_CHANCE_MS, Promise.race([asking, trifle])) && asking;
}

/** @type {(milliseconds: number, asking: Promise<Response>) => Promise<Response | null>} */
function within(milliseconds, asking) {
  return Promise.race([asking, new Promise((done) => setTimeout(done, milliseconds, null))]);
}
