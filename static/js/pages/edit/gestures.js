/**
 * Editing by finger, pen and mouse.
 * @import { Point } from "../../board/geometry.js"
 * @import { Gesture } from "../../board/input/pointer.js"
 * @import { BoardEditor } from "./board-editor.js"
 */
import { between, distance } from "../../board/geometry.js";

// A brush dabs this many times in a site's radius, so that a fast swipe skips nothing.
const DABS = 2;

/** @type {(editor: BoardEditor, point: Point) => Gesture | null} */
export function press(editor, point) {
  const { tool, draft, layout } = editor;
  if (!tool) return null;
  const from = editor.spotAt(point);
  // A point that is taken by its edge must not jump to the finger.
  const isCarried = tool.stroke === "carry" && from.site !== null;
  const centre = isCarried ? layout.position(from.site ?? 0) : point;
  const pans = tool.stroke === "ask" || (tool.stroke === "join" && from.site === null);

  /** @type {Gesture["move"]} */
  function paint(last, next) {
    const dabs = Math.ceil(distance(last, next) * DABS / layout.radius) || 1;
    for (let dab = 0; dab <= dabs; dab++) {
      editor.stretch(from, editor.spotAt(between(last, next, dab / dabs)));
    }
  }

  /** @type {Gesture["move"]} */
  function carry(_last, [x, y]) {
    editor.stretch(from, editor.spotAt([x + centre[0] - point[0], y + centre[1] - point[1]]));
  }

  return {
    pans,
    move: tool.stroke === "paint" ? paint : carry,
    end: (isTap) => isTap ? editor.tap(from) : draft.commit(),
    cancel: () => draft.show(null),
  };
}
