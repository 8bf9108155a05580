/**
 * Editing by keyboard, with a cursor that says where it is. The template's help lists these keys.
 * @import { Point } from "../../board/geometry.js"
 * @import { Painter } from "../../board/scene.js"
 * @import { BoardEditor } from "./board-editor.js"
 */
import { ARROWS, clamp, distance } from "../../board/geometry.js";
import { disc } from "../../board/shapes.js";
import { whereabouts } from "../../puzzles/shared/points.js";

// Among points, an arrow moves this share of the board, and a tenth of that with Shift.
const STRIDE = 1 / 36;
const LEAP = 10;

/**
 * @param {BoardEditor} editor
 * @param {(words: string) => void} speak
 */
export function bindKeys(editor, speak) {
  const { draft, editing, surface } = editor;
  const { canvas, viewport, signal } = surface;
  const { width, height, isGrid, home } = editor.layout;
  const stride = isGrid ? 1 : STRIDE * Math.max(width, height);
  /** @type {Point} */
  let point = editor.layout.position(home) ?? [width / 2, height / 2];
  const spot = () => editor.spotAt(point, stride / 2);
  const landmarks = () => editing.landmarks?.(draft.board) ?? [];

  function announce(news = "") {
    const { site } = spot();
    const landmark = landmarks().find((each) => distance(each.point, point) < stride / 2);
    const place = `${landmark?.name ?? "Empty"}, ${whereabouts(draft.board, point)}.`;
    const isCarrying = editor.held && editor.tool?.stroke === "carry";
    const here = isCarrying
      ? `${whereabouts(draft.board, point)}.`
      : site === null
      ? place
      : editor.layout.describe(site);
    speak(`${news} ${here}`.trim());
    surface.setLayer("cursor", ring(point));
    viewport.reveal(point);
  }

  /** @param {Point} next */
  function goTo([x, y]) {
    const edge = isGrid ? 0.5 : 0;
    point = [clamp(x, edge, width - edge), clamp(y, edge, height - edge)];
    if (editor.held) editor.stretch(editor.held, spot());
    announce();
  }

  /** @type {(direction: Point, event: KeyboardEvent) => void} */
  function arrow([dx, dy], { shiftKey, ctrlKey }) {
    const paints = isGrid && shiftKey && editor.tool?.stroke === "paint";
    const step = shiftKey && !isGrid ? stride / LEAP : stride;
    if (paints) editor.stretch(spot(), spot());
    for (let moves = ctrlKey ? LEAP : 1; moves > 0; moves--) {
      goTo([point[0] + dx * step, point[1] + dy * step]);
      if (paints) editor.stretch(spot(), spot());
    }
    if (!paints) return;
    draft.commit();
    announce();
  }

  /** Go to the next or previous site or landmark. @param {1 | -1} step */
  function visit(step) {
    // A point that is being carried would always be the nearest.
    if (editor.held && editor.tool?.stroke === "carry") return;
    const { count, position } = editor.layout;
    const places = Array.from({ length: count }, (_, site) => position(site))
      .concat(editor.held ? [] : landmarks().map((each) => each.point));
    const here = places.findIndex((place) => distance(place, point) === 0);
    const last = places.map((place) => distance(place, point)).lastIndexOf(0);
    const next = step > 0 ? last + 1 : Math.max(0, here) - 1;
    if (places.length) goTo(places[(next + places.length) % places.length]);
  }

  /** @type {(change: () => void) => () => void} */
  const aloud = (change) => () => {
    const before = draft.committed;
    change();
    const news = draft.committed === before ? "No change." : "Done.";
    announce(editor.held ? "Holding. Move, then press Space again." : news);
  };

  /** @type {Record<string, () => void>} */
  const actions = {
    " ": aloud(() => editor.tap(spot())),
    enter: () => actions[" "](),
    delete: aloud(() => draft.commit(editing.eraser.use?.(draft.committed, spot(), null))),
    backspace: () => actions.delete(),
    escape: aloud(() => draft.show(null)),
    n: () => visit(1),
    p: () => visit(-1),
    "+": () => viewport.zoomBy(1.5, viewport.toScreen(point)),
    "=": () => actions["+"](),
    "-": () => viewport.zoomBy(1 / 1.5),
  };

  canvas.addEventListener("keydown", (event) => {
    const direction = ARROWS[event.key];
    const action = event.ctrlKey ? undefined : actions[event.key.toLowerCase()];
    if (event.altKey || event.metaKey || !(direction || action)) return;
    event.preventDefault();
    if (action) action();
    else arrow(direction, event);
  }, { signal });
  canvas.addEventListener("focus", () => canvas.matches(":focus-visible") && announce(), {
    signal,
  });
  for (const type of ["blur", "pointerdown"]) {
    canvas.addEventListener(type, () => surface.setLayer("cursor", null), { signal });
  }
}

/** @type {(point: Point) => Painter} */
const ring = (point) => (scene) => {
  const [centre, radius] = [scene.place(point), Math.max(7, scene.radius)];
  disc(scene, centre, radius, { stroke: scene.colours.map, width: 6 });
  disc(scene, centre, radius, { stroke: scene.colours.best, width: 3 });
};
