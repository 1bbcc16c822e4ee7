// Read a file that assets.py wrote. It comes as a script, as a page in a folder may not fetch.
async function loadData(address) {
  const script = document.createElement("script");
  await new Promise((resolve, reject) => {
    script.onload = resolve;
    script.onerror = () => reject(new Error(`Could not load ${address}`));
    script.src = address;
    document.head.append(script);
  });
  const bytes = Uint8Array.from(atob(script.packed), (letter) => letter.charCodeAt(0));
  const unpacked = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(unpacked).json();
}

const isInFolder = location.protocol === "file:";

// In a folder, a browser would show a linked notebook as text. It does save a blob.
document.addEventListener("click", async (event) => {
  const link = event.target.closest("a[data-copy]");
  if (!link || !isInFolder) return;
  event.preventDefault();
  const notebook = new Blob([await loadData(link.dataset.copy)], {
    type: "application/x-ipynb+json",
  });
  const save = document.createElement("a");
  save.href = URL.createObjectURL(notebook);
  save.download = link.download;
  save.click();
});
