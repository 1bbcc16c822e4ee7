// A learner's answers, kept in the browser, and shown as ticks beside the lessons.
let records = {};
let write = writeRecord;
const followers = [showTicks]; // Each is called when the records come in from storage.

function receive(stored) {
  records = stored;
  for (const follower of followers) follower();
}

function follow(follower) {
  followers.push(follower);
  follower();
}

function keep(name, record) {
  records[name] = record;
  write(name, record);
  showTicks();
}

function clearAnswers() {
  if (!confirm("Clear all of your answers and code, in every lesson?")) return;
  for (const name of Object.keys(records)) keep(name, null);
}

// LESSONS, in lessons.js, has the names of each page's exercises.
function showTicks() {
  for (const [page, { answers, code }] of Object.entries(LESSONS)) {
    const names = isInFolder ? answers : [...answers, ...code];
    const right = names.filter((name) => records[name]?.verdict?.correct).length;
    for (const link of document.querySelectorAll(".toctree-l1 > a")) {
      if (link.pathname !== new URL(page, location).pathname) continue;
      link.querySelector(".gb-tick")?.remove();
      if (right === 0) continue;
      const tick = document.createElement("span");
      tick.className = "gb-tick";
      tick.textContent = right === names.length ? "✔" : `${right}/${names.length}`;
      tick.title = `${right} of ${names.length} exercises right`;
      link.append(tick);
    }
  }
}

if (isInFolder) {
  // Firefox gives each file in a folder its own storage. So all pages use one file's.
  const frame = document.createElement("iframe");
  frame.src = "storage.html";
  frame.hidden = true;
  const loaded = new Promise((resolve) => (frame.onload = resolve));
  write = (name, record) => loaded.then(() => frame.contentWindow.postMessage([name, record], "*"));
  let isFirst = true;
  addEventListener("message", ({ source, data }) => {
    if (source !== frame.contentWindow) return;
    receive(isFirst ? { ...data, ...records } : data); // What was typed while it loaded is newer.
    isFirst = false;
  });
  document.body.append(frame);
} else {
  watchRecords(receive);
}
document.querySelector("[name=clear-answers]")?.addEventListener("click", clearAnswers);
