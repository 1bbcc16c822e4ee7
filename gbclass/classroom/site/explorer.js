// Python has drawn every frame. This only picks the one that the sliders point at.
function showExplorer(id, frames) {
  const explorer = document.getElementById(id);
  const sliders = [...explorer.querySelectorAll("input")];

  function paint() {
    let index = 0;
    for (const slider of sliders) {
      const texts = JSON.parse(slider.dataset.texts);
      slider.ariaValueText = slider.nextElementSibling.value = texts[slider.value];
      index = index * texts.length + slider.valueAsNumber;
    }
    explorer.querySelector(".gb-canvas").innerHTML = frames[index];
  }

  explorer.addEventListener("input", paint);
  paint(); // A slider may have been moved while the frames were loading.
}
