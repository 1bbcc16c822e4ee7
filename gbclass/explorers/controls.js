// What ipywidgets' controls lack: names for screen readers, their own keys, and typed values.

// A slider's handle has no name, and it reads out its position instead of its value.
function nameSliders(box) {
  for (const slider of box.querySelectorAll(".widget-slider")) {
    const name = slider.querySelector(".widget-label").textContent;
    const handle = slider.querySelector(".slider [tabindex]");
    const readout = slider.querySelector(".widget-readout");
    handle.setAttribute("role", "slider");
    handle.setAttribute("aria-label", name);
    handle.setAttribute("aria-valuetext", readout.textContent);
    readout.setAttribute("role", "textbox");
    readout.setAttribute("aria-label", `${name}, typed`);
  }
}

// Jupyter takes plain keys for its shortcuts: R would turn the cell into raw text. It leaves
// alone an element with this attribute. Commands such as Ctrl+S and Shift+Enter stay Jupyter's.
function keepKey(event, box) {
  if (!box.contains(event.target) || !event.target.closest("select, .widget-slider")) return;
  const runsCell = event.key === "Enter" && (event.shiftKey || event.altKey);
  const isCommand = event.ctrlKey || event.metaKey || runsCell || event.key === "Escape";
  event.target.toggleAttribute("data-lm-suppress-shortcuts", !isCommand);
}

function toNumber(text) {
  return parseFloat(text.replace("−", "-").replace(",", "."));
}

// A slider over a list lets its number be edited, and then ignores it. Go to the nearest value.
async function useTyped(readout, manager) {
  const modelId = readout.parentElement.className.match(/gb-model-(\S+)/)?.[1];
  if (!modelId) return;
  const slider = await manager.get_model(modelId);
  const texts = slider.get("_options_labels");
  if (readout.textContent === texts[slider.get("index")]) return;
  const typed = toNumber(readout.textContent);
  const distances = texts.map((text) => Math.abs(toNumber(text) - typed));
  const nearest = distances.indexOf(Math.min(...distances));
  if (nearest >= 0) {
    slider.set("index", nearest);
    slider.save_changes();
  }
  readout.textContent = texts[slider.get("index")];
}

function mend(box, manager, signal) {
  function onReadout(type, action) {
    const listener = (event) => event.target.matches(".widget-readout") && action(event);
    box.addEventListener(type, listener, { signal });
  }

  // Only the window hears a key before Notebook 7 does.
  window.addEventListener("keydown", (event) => keepKey(event, box), { capture: true, signal });
  onReadout("mousedown", (event) => {
    event.preventDefault(); // What is typed next replaces the number, and does not join it.
    event.target.focus();
    getSelection().selectAllChildren(event.target);
  });
  onReadout("focusout", (event) => {
    if (event.target.contains(getSelection().anchorNode)) getSelection().removeAllRanges();
    useTyped(event.target, manager);
  });
  onReadout("keydown", async (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    await useTyped(event.target, manager);
    getSelection().selectAllChildren(event.target);
  });

  const changes = new MutationObserver(() => nameSliders(box));
  changes.observe(box, { childList: true, subtree: true });
  signal.addEventListener("abort", () => changes.disconnect());
  nameSliders(box);
}

function render({ model, el }) {
  el.appendChild(document.createElement("style")).textContent = model.get("rules");
  el.style.cssText = "position: absolute; width: 1px; height: 1px";

  // The element is put into its box later, and is surely there once it has been laid out.
  const listening = new AbortController();
  const laidOut = new ResizeObserver(() => {
    if (!el.isConnected) return;
    laidOut.disconnect();
    mend(el.parentElement, model.widget_manager, listening.signal);
  });
  laidOut.observe(el);
  return () => {
    laidOut.disconnect();
    listening.abort();
  };
}

export default { render };
