// Python, off the page's thread. Messages and replies are JSON; null says that it has failed.

/** @param {string} name */
const here = (name) => new URL(name, import.meta.url).href;

/** @param {string} name */
async function download(name) {
  const response = await fetch(here(name));
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  return response.arrayBuffer();
}

async function start() {
  const archives = Promise.all(["../runtime/numpy.zip", "python.zip"].map(download));
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all(
    ["pyodide.js", "pyodide.asm.js"].map((name) => import(here(`../runtime/${name}`))),
  );
  const [python, zips] = await Promise.all([loadPyodide({ createPyodideModule }), archives]);
  for (const zip of zips) python.unpackArchive(zip, "zip");
  const { answer } = python.runPython("from perceptron_ui.session.site import Site; Site()");
  onmessage = ({ data }) => postMessage(answer(data));
  postMessage(answer("null"));
}

// Unlike a promise that fails, an error that is thrown reaches the page.
addEventListener("unhandledrejection", () => postMessage(null));
start();
