/**
 * What the server found, in words under the board and as routes on it.
 * @import { Stop } from "../../net/boards.js"
 * @import { Painter } from "../../board/scene.js"
 * @import { Assessment, Finding } from "./assessments.js"
 * @import { BoardEditor } from "./board-editor.js"
 * @import { BreakMode } from "./break-mode.js"
 */
import { line, routeWidth } from "../../board/shapes.js";
import { dashedRoute } from "../../board/overlays.js";
import { find, make } from "../../lib/dom.js";
import { counted, explain, figure } from "../../lib/words.js";
import { unitOf } from "../../components/lengths.js";
import { isRefusal } from "./assessments.js";

const note = find("#finding", HTMLElement);

/** @type {(state: string, heading: string, words: string) => void} */
export function say(state, heading, words) {
  note.dataset.state = state;
  // Setting the same words again would have them read aloud again.
  if (note.textContent === `${heading} ${words}`) return;
  note.replaceChildren(make("p", {}, make("strong", {}, heading), ` ${words}`));
}

/** While it is busy, the note is about an earlier board. @param {boolean} isBusy */
export const markBusy = (isBusy) => note.setAttribute("aria-busy", `${isBusy}`);

/** @param {unknown} error */
export function sayError(error) {
  if (isRefusal(error)) say("unplayable", "Not playable yet.", explain(error));
  else say("unchecked", "Not checked.", explain(error));
}

/** @type {(finding: Finding, breakMode: BreakMode) => void} */
export function sayFinding({ board, assessment, error }, breakMode) {
  if (!assessment) return sayError(error);
  if (!assessment.has_route) {
    const words = "Nothing gets from the start to the goal. Open a way, or keep it as a trick: " +
      "players can answer “No route”.";
    return say("no-route", "No route.", words);
  }
  const { length, proven } = assessment;
  const unit = unitOf(board);
  const shortest = proven ? "shortest route" : "best route found";
  const rival = breakMode.rivalIn(assessment);
  if (!rival) {
    const verb = /^(steps|seconds|minutes|hours|days)$/.test(unit) ? "takes" : "is";
    const amount = unit ? `${verb} ${counted(length, unit)}` : `has length ${figure(length)}`;
    const how = board.places ? ", as the crow flies" : "";
    return say("ready", "Ready to play.", `The ${shortest} ${amount}${how}.`);
  }
  const excess = (rival.ratio - 1) * 100;
  if (excess < 1e-7) {
    const words = `${breakMode.title} finds the ${shortest}. Can you lure it the wrong way?`;
    return say("ready", "Not fooled yet.", words);
  }
  say(
    "fooled",
    `Fooled by ${figure(excess)}%.`,
    `${breakMode.title} (solid) goes ${counted(length * rival.ratio, unit)}. ` +
      `The ${shortest} (dashed) is ${counted(length, unit)}.`,
  );
}

/** @type {(editor: BoardEditor, breakMode: BreakMode, assessment?: Assessment) => void} */
export function drawRoutes({ surface, layout }, breakMode, assessment) {
  /** @param {Stop[]} route */
  const sites = (route) => route.map(layout.toSite);
  const [best, rival] = [sites(assessment?.route ?? []), breakMode.rivalIn(assessment)];
  surface.setSites(rival ? [] : best);
  surface.setLayer("rival", rival ? solid(sites(rival.route)) : null, { under: true });
  surface.setLayer("best", rival ? dashedRoute(best) : null, { under: true });
}

/** @type {(sites: number[]) => Painter} */
const solid = (sites) => (scene) => {
  line(scene, scene.along(sites), { colour: scene.colours.gold, width: routeWidth(scene) * 1.5 });
};
