"""Whether a page's words can all be read, judged by where the browser put them."""

from support.pages.canvas import NEXT_FRAMES

_FAULTS = """() => {
  const root = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const faults = new Set();
  const lineage = (it) => it ? [it, ...it === root ? [] : lineage(it.parentElement)] : [];
  const isShown = (element) =>
    element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
    lineage(element).every((it) => getComputedStyle(it).clipPath !== "inset(50%)");
  const AXES = [["left", "right", "overflowX"], ["top", "bottom", "overflowY"]];
  const screen = { left: 0, top: 0, right: document.documentElement.clientWidth };
  const things = [];

  // What is scrolled out of view can still be read, and covers nothing.
  function add(name, element, { left, right, top, bottom }, isText) {
    const box = { left, right, top, bottom };
    for (const [from, to, overflow] of AXES) {
      let scrolls = false;
      for (const holder of lineage(isText ? element : element.parentElement)) {
        const edge = holder.getBoundingClientRect();
        const style = getComputedStyle(holder);
        if (scrolls || box[from] >= edge[from] - 1 && box[to] <= edge[to] + 1) continue;
        if (["auto", "scroll"].includes(style[overflow])) {
          scrolls = true;
          if (holder === root && from === "left") faults.add(`${name} is off the side`);
          box[from] = Math.max(box[from], edge[from]);
          box[to] = Math.min(box[to], edge[to]);
        } else if (style[overflow] !== "visible") faults.add(`${name} is cut off`);
        else if (holder.matches("button, .button, .card")) faults.add(`${name} spills`);
      }
    }
    if (box.left >= box.right || box.top >= box.bottom) return;
    if (box.left < -1 || box.right > screen.right + 1) faults.add(`${name} is off the screen`);
    const isFixedPage = getComputedStyle(document.body).overflowY === "hidden";
    if (isFixedPage && box.bottom > innerHeight + 1) faults.add(`${name} is off the screen`);
    things.push({ name, element, box, isText });
  }

  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  for (let node; node = texts.nextNode();) {
    if (!node.data.trim() || !isShown(node.parentElement)) continue;
    const range = new Range();
    range.selectNode(node);
    for (const { left, right, top, bottom, height } of range.getClientRects()) {
      // A line's box is taller than its letters.
      const letters = { left, right, top: top + height / 5, bottom: bottom - height / 5 };
      add(`"${node.data.trim().slice(0, 30)}"`, node.parentElement, letters, true);
    }
  }
  for (const it of root.querySelectorAll("button, .button, input, select, canvas, img")) {
    const name = `<${it.localName} ${it.id || it.ariaLabel || it.textContent.trim().slice(0, 30)}>`;
    if (isShown(it)) add(name, it, it.getBoundingClientRect(), false);
  }

  things.forEach((a, index) => things.slice(index + 1).forEach((b) => {
    const holds = (outer, inner) => !outer.isText && outer.element.contains(inner.element);
    const overlap = AXES.every(([from, to]) =>
      Math.min(a.box[to], b.box[to]) - Math.max(a.box[from], b.box[from]) > 1);
    if (overlap && !holds(a, b) && !holds(b, a)) faults.add(`${a.name} covers ${b.name}`);
  }));
  return [...faults];
}"""

# Each canvas keeps the words of its latest painting, with their boxes in CSS pixels.
RECORD_LETTERING = """{
  const pen = CanvasRenderingContext2D.prototype;
  const { drawImage, fillText } = pen;
  const wordsOn = (canvas) => {
    if (!canvas.isPainting) canvas.lettering = [];
    canvas.isPainting = true;
    queueMicrotask(() => canvas.isPainting = false);
    return canvas.lettering;
  };
  // A board keeps its labels on a second canvas, and copies them across.
  pen.drawImage = function (image, ...rest) {
    wordsOn(this.canvas).push(...image.lettering ?? []);
    drawImage.call(this, image, ...rest);
  };
  pen.fillText = function (text, x, y, ...rest) {
    const ink = this.measureText(text);
    wordsOn(this.canvas).push({
      text,
      size: parseFloat(this.font.match(/[\\d.]+px/)),
      left: x - ink.actualBoundingBoxLeft,
      right: x + ink.actualBoundingBoxRight,
      top: y - ink.actualBoundingBoxAscent,
      bottom: y + ink.actualBoundingBoxDescent,
    });
    fillText.call(this, text, x, y, ...rest);
  };
}"""


def set_text_size(page, percent):
    """As the browser's own setting does, which media queries follow too."""
    sizes = {"fontSizes": {"standard": 16 * percent // 100}}
    page.context.new_cdp_session(page).send("Page.setFontSizes", sizes)


def page_faults(page):
    """Each word or control that covers another, is cut off, or runs off the side."""
    page.evaluate(NEXT_FRAMES)
    return page.evaluate(_FAULTS)


def lettering(canvas):
    """What a canvas says. Its page must run RECORD_LETTERING first."""
    canvas.page.evaluate(NEXT_FRAMES)
    return canvas.evaluate("(canvas) => canvas.lettering ?? []")


def lettering_faults(canvas):
    words, box = lettering(canvas), canvas.bounding_box()
    faults = [f"{word['text']} is too small" for word in words if word["size"] < 7]
    for index, a in enumerate(words):
        if min(a["left"], a["top"], box["width"] - a["right"], box["height"] - a["bottom"]) < -0.5:
            faults.append(f"{a['text']} is cut off")
        faults += [
            f"{a['text']} covers {b['text']}"
            for b in words[:index]
            if min(a["right"], b["right"]) > max(a["left"], b["left"])
            and min(a["bottom"], b["bottom"]) > max(a["top"], b["top"])
        ]
    return faults
