/** The worker. It is given Pyodide's files, and then answers one request at a time. */

import createPyodideModule from "./pyodide.asm.js";
import { loadPyodide } from "./pyodide.js";

const PRODUCT = "/product";
const PAGE_BYTES = 1 << 16;
/** More than any request may hold, so that Python can refuse a file without all of it being read. */
const MOST_BYTES = 11 << 20;

/** @type {(message: string, file: Uint8Array) => string} */
let answer;

/** @param {Blob} file */
function inflated(file) {
  const stream = file.stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream, { headers: { "Content-Type": "application/wasm" } });
}

/**
 * @param {any} disk
 * @param {Uint8Array} bytes As `packed` in `runtime.py` writes them.
 */
function unpack(disk, bytes) {
  let at = bytes.indexOf("\n".charCodeAt(0)) + 1;
  for (const [name, size] of JSON.parse(new TextDecoder().decode(bytes.subarray(0, at)))) {
    disk.mkdirTree(`${PRODUCT}/${name}`.replace(/\/[^/]*$/, ""));
    disk.writeFile(`${PRODUCT}/${name}`, bytes.subarray(at, at + size), { canOwn: true });
    at += size;
  }
}

/**
 * Starts Pyodide with room for a snapshot, which `snapshot.mjs` wrote as its changes to a new memory.
 * @param {ArrayBuffer} snapshot It is made whole.
 * @param {any} settings
 */
function createFor(snapshot, settings) {
  const saved = new Int32Array(snapshot, new Int32Array(snapshot)[1]); // After its header.
  /** @type {(imports: object, done: Function) => object} */
  const instantiateWasm = (imports, done) =>
    settings.instantiateWasm(imports, (/** @type {any} */ instance, /** @type {any} */ module) => {
      const { memory } = instance.exports;
      const pristine = new Int32Array(memory.buffer);
      for (let at = 0; at < pristine.length; at++) saved[at] ^= pristine[at];
      memory.grow((saved.byteLength - pristine.byteLength) / PAGE_BYTES);
      done(instance, module);
    });
  return createPyodideModule({ ...settings, instantiateWasm });
}

/** @param {Record<string, Blob>} files */
async function start({ wasm, stdlib, product, memory }) {
  // Pyodide asks for its two files by address. It gets them from here, and can fetch nothing else.
  self.fetch = async (url) =>
    String(url).endsWith(".wasm") ? inflated(wasm) : new Response(stdlib);
  const contents = inflated(product).arrayBuffer();
  const snapshot = await (memory && inflated(memory).arrayBuffer());
  const pyodide = await loadPyodide({
    createPyodideModule: snapshot ? createFor.bind(null, snapshot) : createPyodideModule,
    indexURL: new URL(".", import.meta.url).href,
    lockFileContents: { info: { abi_version: "2026_0" }, packages: {} },
    env: { PYTHONPATH: PRODUCT, PYTHONDONTWRITEBYTECODE: "1" },
    fsInit: async (/** @type {any} */ disk) => unpack(disk, new Uint8Array(await contents)),
    _loadSnapshot: snapshot,
  });
  answer = pyodide.runPython(`
    import random
    from pipworks.site.worker.main import answer
    random.seed()  # Every start from the saved memory would otherwise draw the same numbers.
    lambda message, file: answer(message, file.to_bytes())`);
  return "ready";
}

/** @param {{message: string, file?: Blob}} request */
async function reply({ message, file = new Blob() }) {
  const contents = file.size ? await file.slice(0, MOST_BYTES).arrayBuffer() : new ArrayBuffer();
  return answer(message, new Uint8Array(contents));
}

self.onmessage = ({ data }) =>
  (data.files ? start(data.files) : reply(data)).then(
    (text) => postMessage(text),
    (error) => postMessage({ fault: String(error) }),
  );
