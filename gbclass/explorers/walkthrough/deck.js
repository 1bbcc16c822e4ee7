// What the live walkthrough and the slides file both need in the page.

const MOVES = { PageDown: 1, ArrowRight: 1, ArrowDown: 1, PageUp: -1, ArrowLeft: -1, ArrowUp: -1 };

// 1 for forward, -1 for back, and 0 for any other key. A clicker sends these keys too.
function moveFor(event) {
  if (event.altKey || event.ctrlKey || event.metaKey) return 0;
  return MOVES[event.key] ?? 0;
}

function screenScale() {
  return Math.min(innerWidth / 1280, innerHeight / 720);
}

// Long names and long sums get smaller letters, where they would otherwise be cut off.
function shrinkToFit(slide) {
  for (let size = 22; size >= 8; size--) {
    slide.style.setProperty("--size", `${size}px`);
    if (slide.scrollHeight <= slide.clientHeight && slide.scrollWidth <= slide.clientWidth) return;
  }
}
