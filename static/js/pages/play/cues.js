/**
 * Teaching by doing: a ghost finger on the first board, and one quiet line for the next move.
 * @import { DrawingPad } from "../../board/pad.js"
 */
import { showGhost } from "../../components/ghost.js";
import { find } from "../../lib/dom.js";

/** @type {(pad: DrawingPad, hasGhost: boolean) => void} */
export function showCues(pad, hasGhost) {
  const note = find(".note", HTMLElement, pad.root);
  const toBegin = pad.layout.visitsAll
    ? "Drag from point to point, or tap each in turn."
    : "Drag from the start, or tap your way along.";
  const onTheWay = pad.layout.charges ? "To spend a charge, tap a blocked cell." : "";
  /** @type {(() => void) | null} */
  let sendGhostAway = null;

  function update() {
    const { stops, isComplete } = pad;
    const cue = isComplete ? "Is it the shortest? Press Check." : stops > 1 ? onTheWay : toBegin;
    if (note.dataset.cue !== cue) note.dataset.cue = cue;
    if (hasGhost && !stops) sendGhostAway ??= showGhost(pad.surface);
    else {
      sendGhostAway?.();
      sendGhostAway = null;
    }
  }
  pad.addEventListener("draw", update);
  update();
}
