function render({ model, el }) {
  el.innerHTML = '<label>Upload a file (10 MB at most) <input type="file"></label>';
  el.style.cssText = "margin: 4px 2px; color: var(--jp-content-font-color1)";
  const input = el.querySelector("input");
  // The browser's "No file chosen" would stay beside the button whatever had been read.
  input.style.cssText = "width: 9em; color: transparent";
  input.onchange = async () => {
    const [file] = input.files;
    if (!file) return;
    const bytes = file.size <= model.get("limit") ? [await file.arrayBuffer()] : [];
    model.send({ name: file.name }, undefined, bytes);
    input.value = ""; // So that the same file, once corrected, can be chosen again.
  };
}

export default { render };
