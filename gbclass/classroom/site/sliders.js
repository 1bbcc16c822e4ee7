// Python has drawn every frame. This only picks the one that the controls point at.
async function startExplorer(explorer) {
  const canvas = explorer.querySelector(".gb-canvas");
  const controls = [...explorer.querySelectorAll("[data-texts]")];
  let stock;

  function paint() {
    let index = 0;
    for (const control of controls) {
      const texts = JSON.parse(control.dataset.texts);
      index = index * texts.length + Number(control.value);
      if (control.type === "range") {
        control.setAttribute("aria-valuetext", texts[control.value]);
        control.nextElementSibling.textContent = texts[control.value];
      }
    }
    canvas.innerHTML = stock.frames[index].map((number) => stock.pieces[number]).join("");
  }

  try {
    stock = await loadData(explorer.dataset.frames);
  } catch {
    canvas.before("The pictures for these sliders did not load. Reload the page.");
    return;
  }
  explorer.addEventListener("input", paint);
  paint(); // A slider may have been moved while the frames were loading.
  explorer.classList.add("gb-ready");
}

document.querySelectorAll(".gb-explorer").forEach(startExplorer);
