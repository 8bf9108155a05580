/**
 * The instructor's button that lets phones in, and whether any has got through.
 *
 * @typedef {{state: "closed" | "open" | "moved" | "always-open" | "proxied", urls: string[],
 *   devices: number}} Network
 */
import { counted } from "../../lib/words.js";
import { request, ServerError } from "../../net/http.js";
import { askToConfirm } from "./confirm.js";
import { byId, on, write } from "./page.js";

const LOOK_MS = 2000;
const CLOSING = {
  heading: "Keep phones out?",
  text: "Students lose their connection until you let them in again. " +
    "Their seats and stored routes are kept.",
  yes: "Keep them out",
};

/**
 * Resolves once the first answer is shown, so that a page can wait and not jump.
 * @param {string} key The instructor's.
 */
export function offerToLetPhonesIn(key) {
  let devices = 0;
  let requests = 0;

  /** @type {(method: string, body?: {open: boolean}) => Promise<void>} */
  async function update(method, body) {
    const number = ++requests;
    /** @type {Network} */
    const network = await request(method, "api/network", { token: key, body });
    // A later request knows better.
    if (number !== requests) return;
    devices = network.devices;
    show(network);
  }

  async function look() {
    try {
      await update("GET");
    } catch (error) {
      if (error instanceof ServerError && [401, 403].includes(error.status)) return;
    }
    setTimeout(look, LOOK_MS);
  }

  on("phones-open", () => update("PUT", { open: true }));
  on("phones-close", async () => {
    if (!devices || await askToConfirm(CLOSING)) await update("PUT", { open: false });
  });
  return look();
}

/** @param {Network} network */
function show(network) {
  const { state, urls, devices } = network;
  const isOffered = urls.length > 0 && (state === "closed" || state === "moved");
  const isOpen = urls.length > 0 && !isOffered;
  byId("phones").hidden = state === "proxied";
  byId("phones").classList.toggle("reached", isOpen && devices > 0);
  byId("phones-offer").hidden = byId("phones-open").hidden = !isOffered;
  byId("phones-close").hidden = state !== "open" && state !== "moved";
  byId("phones-causes").hidden = !isOpen || devices > 0;
  write("phones-status", status(network));
  write("phones-addresses", urls.map((url) => new URL(url).host).join(" or "));
  write("phones-address", urls[0] ?? "");
}

/** @param {Network} network */
function status({ state, urls, devices }) {
  if (!urls.length) return "This computer is on no network. Join the students’ Wi-Fi or a hotspot.";
  if (state === "closed") return "Phones cannot join yet: only this computer can reach Crowflies.";
  if (state === "moved") return "This computer’s address has changed, so phones cannot join.";
  if (!devices) return "Phones may join, but none has got through yet.";
  return `✓ ${counted(devices, "devices")} got through to this computer.`;
}
