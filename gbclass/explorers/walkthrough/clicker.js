// The live walkthrough's page: its keys, its size, its memory, and word of a Python that has gone.
// clicker.py puts deck.js before this.

const PATIENCE_MS = 3000;
// Under `gbclass present` the walkthrough has the whole page. Anywhere else it stands in a cell.
const OWNS_PAGE = "voila" in document.body.dataset;
const REMEDY = OWNS_PAGE
  ? "If it has stopped, run “gbclass present” again. Otherwise, reload this page."
  : "If it has stopped or restarted, run this cell again.";

// Gives a function that sends a message, and shows a notice for as long as no answer comes.
function connect(model, notice) {
  let timer;
  model.on("msg:custom", () => {
    clearTimeout(timer);
    timer = undefined;
    notice.textContent = "";
  });
  return (message) => {
    timer ??= setTimeout(() => (notice.textContent = `Python does not answer. ${REMEDY}`), PATIENCE_MS);
    model.send(message);
  };
}

// A slider or a text box that has the focus keeps its arrows, and a dropdown keeps Up and Down.
function belongsToControl(event) {
  if (event.target.closest("input, .widget-slider")) return event.key.startsWith("Arrow");
  if (event.target.closest("select")) return ["ArrowUp", "ArrowDown"].includes(event.key);
  return false;
}

function listen(stage, send, signal) {
  stage.tabIndex = -1;
  // Taking the focus also makes a half-typed value count.
  const takeFocus = () => stage.focus({ preventScroll: true });

  function onKey(event) {
    const move = moveFor(event);
    if (!move || !(OWNS_PAGE || stage.contains(event.target)) || belongsToControl(event)) return;
    event.preventDefault();
    event.stopPropagation();
    takeFocus();
    send({ move });
  }

  function onPointerUp(event) {
    if (!event.target.closest("input, select, .widget-readout")) takeFocus();
    send({}); // Only to learn whether Python is still there.
  }

  // The second click of a double click would land on the row that has moved up.
  function onClick(event) {
    if (event.detail > 1 && event.target.closest(".gb-remove")) event.stopPropagation();
  }

  window.addEventListener("keydown", onKey, { capture: true, signal });
  stage.addEventListener("pointerup", onPointerUp, { signal });
  stage.addEventListener("click", onClick, { capture: true, signal });
}

function keepFitted(stage, signal) {
  function fit() {
    const scale = OWNS_PAGE ? screenScale() : stage.parentElement.clientWidth / 1280;
    stage.style.setProperty("--fit", scale);
    stage.querySelectorAll(".gb-page").forEach(shrinkToFit);
  }

  const sizes = new ResizeObserver(fit);
  const slides = new MutationObserver(fit);
  sizes.observe(stage.parentElement);
  slides.observe(stage, { childList: true, subtree: true });
  window.addEventListener("resize", fit, { signal });
  signal.addEventListener("abort", () => [sizes, slides].forEach((each) => each.disconnect()));
  fit();
}

// A reload starts a new Python, so the tab holds the state. It is gone when the tab is closed.
function remember(model, send, whenReady) {
  const key = `gbclass-walkthrough-${model.get("example_id")}`;
  const kept = sessionStorage.getItem(key);
  model.on("change:state", () => sessionStorage.setItem(key, JSON.stringify(model.get("state"))));
  if (kept === null) return whenReady();
  model.on("msg:custom", whenReady);
  send({ restore: JSON.parse(kept) });
}

function start(model, el, signal) {
  const stage = el.closest(".gb-walkthrough");
  const send = connect(model, el.firstChild);
  const showStage = () => el.classList.add("gb-listening");
  listen(stage, send, signal);
  keepFitted(stage, signal);
  if (OWNS_PAGE) remember(model, send, showStage);
  else showStage();
}

function render({ model, el }) {
  el.innerHTML = '<div class="gb-silent" role="alert"></div>';
  el.style.cssText = "position: static; flex: none; height: 1px; overflow: visible";

  // The element is put into the stage later, and is surely there once it has been laid out.
  const listening = new AbortController();
  const laidOut = new ResizeObserver(() => {
    if (!el.isConnected) return;
    laidOut.disconnect();
    start(model, el, listening.signal);
  });
  laidOut.observe(el);
  return () => {
    laidOut.disconnect();
    listening.abort();
  };
}

export default { render };
