// A learner's answers, kept in the browser, and shown as ticks beside the lessons.
const PREFIX = "gbclass:";

// A browser may be set to keep nothing. Answers are then still checked.
function recall(name) {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + name));
  } catch {
    return null;
  }
}

function keep(name, record) {
  try {
    localStorage.setItem(PREFIX + name, JSON.stringify(record));
  } catch {
    return;
  }
  showTicks();
}

function clearAnswers() {
  if (!confirm("Clear all of your answers and code, in every lesson?")) return;
  for (const key of Object.keys(localStorage)) {
    if (key.startsWith(PREFIX)) localStorage.removeItem(key);
  }
  showTicks();
}

// LESSONS, in lessons.js, has the names of each page's exercises.
function showTicks() {
  for (const [page, { answers, code }] of Object.entries(LESSONS)) {
    const names = isInFolder ? answers : [...answers, ...code];
    const right = names.filter((name) => recall(name)?.verdict?.correct).length;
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

document.querySelector("[name=clear-answers]")?.addEventListener("click", clearAnswers);
addEventListener("storage", showTicks); // Another tab has an answer.
addEventListener("pageshow", showTicks);
