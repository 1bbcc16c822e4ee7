const MOVES = { PageDown: 1, ArrowRight: 1, ArrowDown: 1, PageUp: -1, ArrowLeft: -1, ArrowUp: -1 };

function render({ model, el }) {
  const stage = () => el.closest(".gb-walkthrough");

  function onKey(event) {
    const move = MOVES[event.key];
    if (!move || event.altKey || event.ctrlKey || event.metaKey) return;
    // In JupyterLab the keys belong to the notebook, until the walkthrough is clicked.
    if (el.closest(".jp-NotebookPanel") && !stage()?.contains(event.target)) return;
    // A control that has the focus keeps its arrows. A clicker's page keys always turn the page.
    const inControl = event.target.closest?.("input, select, [role=slider], [contenteditable=true]");
    if (inControl && event.key.startsWith("Arrow")) return;
    event.preventDefault();
    event.stopPropagation();
    model.send({ move });
  }

  // After a click or a drag, the arrows should turn the page again.
  function onPointerUp(event) {
    if (!stage()?.contains(event.target) || event.target.closest("input, select, .widget-readout")) return;
    stage().tabIndex = -1;
    stage().focus({ preventScroll: true });
  }

  function fit() {
    const cell = el.closest(".jp-NotebookPanel .jp-OutputArea-output");
    const scale = cell ? cell.clientWidth / 1280 : Math.min(innerWidth / 1280, innerHeight / 720);
    stage()?.style.setProperty("--fit", scale);
  }

  // The element fires when it is first laid out, and the window when the screen changes.
  const laidOut = new ResizeObserver(fit);
  el.style.height = "1px";
  laidOut.observe(el);

  const listening = new AbortController();
  window.addEventListener("keydown", onKey, { capture: true, signal: listening.signal });
  window.addEventListener("pointerup", onPointerUp, { signal: listening.signal });
  window.addEventListener("resize", fit, { signal: listening.signal });
  el.classList.add("gb-listening");
  return () => {
    listening.abort();
    laidOut.disconnect();
  };
}

export default { render };
