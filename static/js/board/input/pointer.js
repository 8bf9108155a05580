/**
 * Finger, pen and mouse. One pointer makes a gesture; two pinch; the wheel zooms.
 * @import { Point } from "../geometry.js"
 * @import { Surface } from "../surface.js"
 *
 * @typedef {object} Gesture Its points are in the board's units.
 * @property {(from: Point, to: Point) => void} move
 * @property {(isTap: boolean) => void} end
 * @property {() => void} [cancel]
 * @property {boolean} [pans] Whether dragging moves the view, in place of calling `move`.
 *
 * @typedef {{gesture: Gesture | null, last: Point, screen: Point, moved: boolean}} Held
 */
import { between, clamp, distance } from "../geometry.js";

const TAP_SLOP_PIXELS = 7;
// While a stroke is in this outer share of a zoomed view, the view creeps after it.
const EDGE = 0.07;
const CREEP = 0.15;

/**
 * @param {Surface} surface
 * @param {(point: Point) => Gesture | null} press Null leaves the pointer to pan.
 */
export function bindPointer(surface, press = () => null) {
  const { canvas, viewport, signal } = surface;
  /** @type {Map<number, Point>} In the window's pixels, since a pinch can reshape the canvas. */
  const pointers = new Map();
  /** @type {Held | null} */
  let held = null;

  /** @param {PointerEvent} event */
  function down(event) {
    // A palm that lands while a pen is drawing is not a second finger.
    if (event.button > 2 || (pointers.size && event.isPrimary)) return;
    canvas.setPointerCapture(event.pointerId);
    const screen = surface.screenPoint(event);
    pointers.set(event.pointerId, [event.clientX, event.clientY]);
    held?.gesture?.cancel?.();
    held = null;
    if (pointers.size > 1) return;
    const last = viewport.toBoard(screen);
    held = { gesture: event.button === 0 ? press(last) : null, last, screen, moved: false };
    creep(held);
  }

  /** @param {PointerEvent} event */
  function move(event) {
    if (!pointers.has(event.pointerId)) return;
    const before = [...pointers.values()];
    pointers.set(event.pointerId, [event.clientX, event.clientY]);
    if (before.length === 2) return pinch(before, [...pointers.values()]);
    // A fast swipe arrives as one event that holds many. Only secure pages are given them.
    const parts = event.getCoalescedEvents?.() ?? [];
    for (const part of parts.length ? parts : [event]) drag(surface.screenPoint(part));
  }

  /** @param {Point} screen */
  function drag(screen) {
    if (!held) return;
    const point = viewport.toBoard(screen);
    held.moved ||= distance(point, held.last) > TAP_SLOP_PIXELS * surface.pixel;
    if (!held.moved) return;
    held.screen = screen;
    if (!held.gesture || held.gesture.pans) return viewport.pin(held.last, screen);
    // A stroke outside a zoomed canvas must not touch what is out of sight.
    const inView = viewport.toBoard([clamp(screen[0], 0, 1), clamp(screen[1], 0, 1)]);
    const to = viewport.zoom > 1 ? inView : point;
    held.gesture.move(held.last, to);
    held.last = to;
  }

  /** @param {Held} stroke */
  function creep(stroke) {
    if (held !== stroke || viewport.zoom === 1 || !stroke.gesture || stroke.gesture.pans) return;
    const [x, y] = stroke.screen.map((at) => clamp(at, 0, 1) - clamp(at, EDGE, 1 - EDGE));
    if (stroke.moved && (x || y)) {
      viewport.pin(viewport.toBoard([x * CREEP, y * CREEP]), [0, 0]);
      drag(stroke.screen);
    }
    requestAnimationFrame(() => creep(stroke));
  }

  /** @type {(before: Point[], after: Point[]) => void} */
  function pinch([a, b], [c, d]) {
    const spread = distance(c, d) / distance(a, b) || 1;
    /** @param {Point} pixel */
    const onScreen = ([clientX, clientY]) => surface.screenPoint({ clientX, clientY });
    const point = viewport.toBoard(onScreen(between(a, b, 0.5)));
    viewport.zoomBy(spread);
    viewport.pin(point, onScreen(between(c, d, 0.5)));
  }

  /** @param {PointerEvent} event */
  function up(event) {
    if (!pointers.delete(event.pointerId)) return;
    // When the system takes the pointer away, as for a call, what was drawn is kept.
    const isLifted = event.type === "pointerup";
    if (isLifted) drag(surface.screenPoint(event));
    held?.gesture?.end(isLifted && !held.moved);
    held = null;
  }

  /** @param {WheelEvent} event */
  function wheel(event) {
    // On a board that is large enough to read already, the wheel is left to the page.
    if (!event.ctrlKey && viewport.zoom === 1 && !surface.isCramped) return;
    event.preventDefault();
    viewport.zoomBy(2 ** (-clamp(event.deltaY, -60, 60) / 200), surface.screenPoint(event));
  }

  canvas.addEventListener("pointerdown", down, { signal });
  canvas.addEventListener("pointermove", move, { signal });
  canvas.addEventListener("pointerup", up, { signal });
  canvas.addEventListener("pointercancel", up, { signal });
  // Otherwise Chromium takes a fast stroke for a fling, and the next tap only stops it.
  canvas.addEventListener("touchmove", (event) => {
    if (held?.gesture) event.preventDefault();
  }, { signal, passive: false });
  canvas.addEventListener("wheel", wheel, { signal, passive: false });
  canvas.addEventListener("contextmenu", (event) => event.preventDefault(), { signal });
}
