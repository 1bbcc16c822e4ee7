// The editors of the exercises that ask for code. worker.js runs the code.
const editors = [...document.querySelectorAll("form[data-given]")];
let python = null;
let progress = "";
let running = null; // The form that is being checked,
let sent = ""; // and its code at the time.

function setRunning(form) {
  running = form;
  for (const each of editors) {
    each.querySelector("[type=submit]").disabled = form !== null;
    each.stop.hidden = each.querySelector("progress").hidden = each !== form;
  }
}

function startPython() {
  if (python || isInFolder) return;
  progress = "Loading Python …";
  python = new Worker("python/worker.js", { type: "module" });
  python.onerror = () => stopPython("Python did not load. Check the connection, and try again.");
  python.onmessage = ({ data }) => {
    if (data.verdict) return finish(data.verdict);
    if (data.failure) return stopPython(`Python failed (${data.failure}). Try again.`);
    progress = data.progress;
    if (running) showVerdict(running, { message: progress });
  };
}

function stopPython(message) {
  python.terminate();
  python = null;
  if (running) showVerdict(running, { message: `${message} Your code is kept.` });
  setRunning(null);
}

// What judge.py needs to know of an editor.
function describe(form) {
  const given = JSON.parse(form.dataset.given);
  return { name: nameOf(form), given, code: form.answer.value, function: form.dataset.function };
}

function check(form) {
  if (running || isInFolder) return;
  startPython();
  setRunning(form);
  sent = form.answer.value;
  form.querySelector(".gb-printed").hidden = true;
  showVerdict(form, { message: progress });
  python.postMessage(editors.slice(0, editors.indexOf(form) + 1).map(describe));
}

function finish({ correct, message, printed }) {
  const form = running;
  setRunning(null);
  if (form.answer.value !== sent) return showVerdict(form); // It was changed in the meantime.
  keepAnswer(form, { correct, message });
  form.querySelector(".gb-printed").textContent = printed;
  form.querySelector(".gb-printed").hidden = !printed;
}

// Enter keeps the indentation, and Tab adds to it. For someone who is only passing through with
// the keyboard, or has pressed Escape, Tab moves on.
function helpToIndent(area) {
  let isTyping = false;
  area.addEventListener("input", () => (isTyping = true));
  area.addEventListener("click", () => (isTyping = true));
  area.addEventListener("blur", () => (isTyping = false));
  area.addEventListener("keydown", (event) => {
    const line = area.value.slice(0, area.selectionStart).split("\n").at(-1);
    const isOnlyIndent = /^ +$/.test(line) && area.selectionStart === area.selectionEnd;
    // Unlike setting the value, execCommand can be undone.
    const type = (text) => document.execCommand("insertText", false, text);
    if (event.key === "Escape") isTyping = false;
    if (event.key === "Enter" && (event.shiftKey || event.ctrlKey || event.metaKey)) {
      check(area.form);
    } else if (event.key === "Enter") {
      type(`\n${line.match(/^ */)[0]}${line.trimEnd().endsWith(":") ? "    " : ""}`);
    } else if (event.key === "Tab" && !event.shiftKey && isTyping) {
      type("    ");
    } else if (event.key === "Backspace" && isOnlyIndent) {
      area.selectionStart -= line.length % 4 || 4;
      return; // The key itself deletes what is now selected.
    } else {
      return;
    }
    event.preventDefault();
  });
}

function fitHeight(area) {
  area.rows = Math.max(4, area.value.split("\n").length + 1);
}

document.documentElement.classList.toggle("gb-in-folder", isInFolder);
for (const form of editors) {
  rememberAnswers(form);
  helpToIndent(form.answer);
  follow(() => fitHeight(form.answer));
  form.addEventListener("input", () => fitHeight(form.answer));
  // Python gets ready while the learner types.
  form.addEventListener("input", startPython, { once: true });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    check(form);
  });
  form.stop.addEventListener("click", () => stopPython("Stopped."));
}
