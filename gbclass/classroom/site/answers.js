// Python has worked out every reply to a number or a choice. This only looks one up.

// The number in what was typed, read as exercises/answers.py reads it, or null.
function readNumber(field) {
  const plain = field.value.trim().replace(/[−–]/g, "-").replaceAll(",", ".");
  const found = plain.match(`^(?:${field.dataset.number})$`);
  if (!found) return null;
  const [, sign, top, bottom = 1] = found;
  return Number(bottom) === 0 ? null : Number(sign + top) / Number(bottom);
}

function lookUp(field) {
  const replies = JSON.parse(field.dataset.replies);
  if (replies.choices) return replies.choices[field.value] ?? replies.otherwise;
  const number = readNumber(field);
  if (number === null) return replies.unreadable;
  for (const [[low, high], verdict] of replies.bands) {
    if (low <= number && number <= high) return verdict;
  }
  return replies.otherwise;
}

// A verdict with no `correct` is only news, and no verdict clears the last one.
function showVerdict(form, verdict) {
  const output = form.querySelector("output");
  output.textContent = verdict?.message ?? "";
  output.dataset.correct = verdict?.correct ?? "";
}

function scrollToVerdict(form) {
  form.querySelector("output").scrollIntoView({ block: "nearest" });
}

function nameOf(form) {
  return form.dataset.exercise ?? form.dataset.cell;
}

function keepAnswer(form, verdict) {
  keep(nameOf(form), { text: form.answer.value, verdict });
  showVerdict(form, verdict);
}

// Bring back what was typed, and keep each change. A changed answer has no verdict yet.
function rememberAnswers(form) {
  const start = form.answer.value;
  follow(() => {
    const kept = records[nameOf(form)];
    form.answer.value = kept?.text ?? start;
    showVerdict(form, kept?.verdict);
  });
  form.addEventListener("input", () => keepAnswer(form));
}

for (const field of document.querySelectorAll("[data-replies]")) {
  rememberAnswers(field.form);
  field.form.addEventListener("submit", (event) => {
    event.preventDefault();
    keepAnswer(field.form, lookUp(field));
    scrollToVerdict(field.form);
  });
}
