"""Scripts that read what a canvas shows."""

NEXT_FRAMES = "new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))"
PIXEL_AT = """(canvas, [x, y]) => [...canvas.getContext("2d")
    .getImageData(Math.floor(x * canvas.width), Math.floor(y * canvas.height), 1, 1).data]"""
# A resize makes the page paint everything. This gives the most that any pixel then changes.
CHANGE_ON_REPAINT = f"""async (canvas) => {{
    const read = () => canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data;
    await {NEXT_FRAMES};
    const before = read();
    dispatchEvent(new Event("resize"));
    await {NEXT_FRAMES};
    return read().reduce((most, value, i) => Math.max(most, Math.abs(value - before[i])), 0);
}}"""
