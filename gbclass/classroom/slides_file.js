
// The slides file: which slide is on show, and whether its results are. It follows deck.js.

const sections = [...document.querySelectorAll("section")];
const [back, forward, hide, printButton] = document.querySelectorAll("nav > button");
let here = 0;
let hiding = false;
let revealed = false;

function isAsking(number) {
  const hasResults = sections[number].querySelector(".unsolved") !== null;
  return hasResults && hiding && !(number === here && revealed);
}

function show() {
  sections.forEach((section, number) => {
    section.classList.toggle("current", number === here);
    section.classList.toggle("asking", isAsking(number));
  });
  forward.textContent = isAsking(here) ? "Reveal ▶" : "Next ▶";
  hide.setAttribute("aria-pressed", hiding);
  document.querySelector("nav > output").textContent = `${here + 1} of ${sections.length}`;
  history.replaceState(null, "", `#${here + 1}${hiding ? "-hidden" : ""}`); // For a reload.
}

// With results hidden, forward first reveals.
function move(by) {
  if (by > 0 && isAsking(here)) {
    revealed = true;
  } else if (sections[here + by]) {
    here += by;
    revealed = by < 0;
  }
  show();
}

function followAddress() {
  const number = parseInt(location.hash.slice(1)) - 1;
  here = sections[number] ? number : 0;
  hiding = location.hash.endsWith("-hidden");
  revealed = false;
  show();
}

function fit() {
  document.body.style.setProperty("--fit", screenScale());
}

back.onclick = () => move(-1);
forward.onclick = () => move(1);
printButton.onclick = () => print();
hide.onclick = () => {
  hiding = !hiding;
  revealed = false;
  show();
};
addEventListener("keydown", (event) => {
  if (!moveFor(event)) return;
  event.preventDefault();
  move(moveFor(event));
});
addEventListener("hashchange", followAddress);
addEventListener("resize", fit);

document.querySelectorAll(".gb-page").forEach(shrinkToFit);
fit();
followAddress();
