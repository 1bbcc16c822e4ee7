// Python runs here, apart from the page, so that the page can stop an endless loop.
import { loadPyodide } from "./pyodide.mjs";

async function fetchBytes(name) {
  const response = await fetch(name, { cache: "no-cache" });
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  return response.arrayBuffer();
}

async function startPython() {
  postMessage({ progress: "Loading Python, 19 MB the first time (1 of 3) …" });
  const archives = Promise.all([fetchBytes("numpy.zip"), fetchBytes("gbclass.zip")]);
  const pyodide = await loadPyodide();
  postMessage({ progress: "Loading NumPy (2 of 3) …" });
  for (const archive of await archives) pyodide.unpackArchive(archive, "zip");
  postMessage({ progress: "Starting gbclass (3 of 3) …" });
  const { judge } = pyodide.pyimport("judge");
  postMessage({ progress: "Running your code …" });
  return judge;
}

const started = startPython();

onmessage = async ({ data: editors }) => {
  try {
    const judge = await started;
    postMessage({ verdict: JSON.parse(judge(JSON.stringify(editors))) });
  } catch (error) {
    postMessage({ failure: String(error) });
  }
};
