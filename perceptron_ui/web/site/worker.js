// Python, off the page's thread. Messages and replies are JSON; null says that it has failed.

/** @param {string} name */
const here = (name) => new URL(name, import.meta.url).href;

/** @param {string} name */
async function download(name) {
  const response = await fetch(here(name));
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  return response;
}

/** @param {string} name */
const bytesOf = async (name) => new Uint8Array(await (await download(name)).arrayBuffer());

/**
 * Pyodide waits for ever if its WebAssembly fails to load, so report that failure. Also load it
 * without streaming from a server that gives .wasm files the wrong content type.
 */
function guardInstantiation() {
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = async (source, imports) => {
    try {
      const response = await source;
      return response.headers.get("content-type") === "application/wasm"
        ? await instantiateStreaming(response, imports)
        : await WebAssembly.instantiate(await response.arrayBuffer(), imports);
    } catch (error) {
      postMessage(null);
      throw error;
    }
  };
}

async function start() {
  guardInstantiation();
  const archives = Promise.all(["../runtime/numpy.zip", "python.zip"].map(bytesOf));
  const lockFileContents = download("../runtime/pyodide-lock.json").then((file) => file.json());
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all(
    ["pyodide.js", "pyodide.asm.js"].map((name) => import(here(`../runtime/${name}`))),
  );
  const loading = loadPyodide({ createPyodideModule, lockFileContents });
  const [python, zips] = await Promise.all([loading, archives, lockFileContents]);
  // This arrives while Python is busy importing. It stays zipped, since few visitors read a file.
  const textReaders = bytesOf("../runtime/text-readers.zip");
  for (const zip of zips) python.unpackArchive(zip, "zip");
  const { answer } = python.runPython("from perceptron_ui.session.site import Site; Site()");
  python.FS.writeFile("/text-readers.zip", await textReaders);
  python.runPython("import sys; sys.path.append('/text-readers.zip')");
  onmessage = ({ data }) => postMessage(answer(data));
  postMessage(answer("null"));
}

// A thrown error reaches the page by itself, but a rejected promise must be reported.
addEventListener("unhandledrejection", () => postMessage(null));
start();
