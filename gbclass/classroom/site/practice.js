// Lesson 07's practice: one question at a time, from the tables that practice.py made.
async function startPractice(box) {
  const part = (selector) => box.querySelector(selector);
  const form = part("form");
  let tables;
  try {
    tables = await loadData(box.dataset.tables);
  } catch {
    box.textContent = "The practice tables did not load. Reload the page.";
    return;
  }
  // Which table, the answers so far, and the steps whose solution was opened.
  const fresh = (table) => ({ table: table % tables.length, answers: [], shown: [] });
  const name = box.dataset.tables; // It has a checksum, so a new stock starts afresh.
  let work;

  function show() {
    const { steps, endings, people } = tables[work.table];
    const step = steps[work.answers.length];
    part(".gb-question").innerHTML = step?.question ?? endings[work.shown.length];
    part(".gb-table").innerHTML = step?.people ?? people;
    part(".gb-help").innerHTML = step?.help ?? "";
    form.innerHTML = step?.fields ?? "<output></output>";
    const lines = work.answers.map((answer, i) => {
      const line = document.createElement("li");
      line.textContent = `${steps[i].label}: ${steps[i].result ?? answer}`;
      return line;
    });
    part(".gb-working").replaceChildren(...lines);

    part(".gb-help details:last-child")?.addEventListener("toggle", () => {
      if (!work.shown.includes(lines.length)) work.shown.push(lines.length);
      keep(name, work);
    });
  }

  function moveOn() {
    keep(name, work);
    show();
    (part("[name=answer]") ?? part("[name=another]")).focus();
  }

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const field = part("[name=answer]");
    const verdict = lookUp(field);
    if (verdict.correct) {
      work.answers.push(field.value.trim());
      moveOn();
    }
    showVerdict(form, verdict);
    scrollToVerdict(form);
  });
  part("[name=another]").addEventListener("click", () => {
    work = fresh(work.table + 1);
    moveOn();
  });
  follow(() => {
    const kept = records[name] ?? fresh(0);
    if (JSON.stringify(kept) === JSON.stringify(work)) return;
    work = kept;
    show();
  });
}

document.querySelectorAll(".gb-practice").forEach(startPractice);
