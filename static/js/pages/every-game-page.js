/** Runs on the pages of solo play, and has them ready for when there is no network. */
import { address } from "../net/http.js";
import { keepPages, keptData, tidyPages } from "../net/offline/keeping.js";
import { addressesToKeep } from "../components/progress/journey.js";

async function getReady() {
  await navigator.serviceWorker.register(address("service-worker.js"));
  await navigator.serviceWorker.ready;
  const here = location.origin + location.pathname;
  const menus = ["", "journey", "daily", "offline"].map(address);
  // A hard board's proof can take a minute, and the rest need not wait for it.
  const keepingThis = keepPages([here]);
  await keepPages(menus);
  // Only the menus know the journey and the dailies, and a player may have come by a board's link.
  const boards = addressesToKeep(await keptData(address("")));
  await Promise.all([keepingThis, keepPages(boards)]);
  await tidyPages([...menus, ...boards]);
}

// Plain HTTP has no service workers, a frame is another site's guest, and a browser may refuse.
if (parent === self && "serviceWorker" in navigator) {
  addEventListener("load", () => getReady().catch(() => {}));
}
