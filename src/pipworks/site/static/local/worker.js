/** The worker. It is given Pyodide's files, and then answers one request at a time. */

import { loadPyodide } from "./pyodide.js";

const PRODUCT = "/product";
const PAGE_BYTES = 1 << 16;
/** More than any request may hold, so that Python can refuse a file without all of it being read. */
const MOST_BYTES = 11 << 20;

/** An engine, a language or puzzles are not on the disk until the page is told that they are lacking. */
const ANSWER = `
import json, random
from pipworks.site.worker.main import answer

random.seed()  # Every start from the saved memory would otherwise draw the same numbers.

def reply(message, file):
    try:
        return answer(message, file.to_bytes())
    except FileNotFoundError as error:
        return json.dumps({"lacks": error.filename})

reply`;

/** @type {any} */
let pyodide;
/** @type {(message: string, file: Uint8Array) => string} */
let answer;

/** @type {(file: Blob, type?: string) => Response} */
function inflated(file, type = "application/octet-stream") {
  const stream = file.stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream, { headers: { "Content-Type": type } });
}

/**
 * Starts Pyodide with room for a snapshot, which `snapshot.mjs` wrote as its changes to a new memory.
 * @param {(settings: object) => unknown} create
 * @param {ArrayBuffer} snapshot It is made whole.
 * @param {any} settings
 */
function createFor(create, snapshot, settings) {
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
  return create({ ...settings, instantiateWasm });
}

/**
 * If its module cannot be set up, for want of memory or from a damaged file, Pyodide only warns of
 * the error, and then waits for ever.
 * @param {object} settings
 */
function started(settings) {
  const { warn } = console;
  return new Promise((resolve, reject) => {
    console.warn = (...said) => (said[0] instanceof Error ? reject(said[0]) : warn(...said));
    loadPyodide(settings).then(resolve, reject);
  }).finally(() => {
    console.warn = warn;
  });
}

/** @param {Record<string, Blob>} files */
async function start({ glue, wasm, stdlib, product, preloaded, memory }) {
  // Pyodide asks for its two files by address. It gets them from here, and can fetch nothing else.
  self.fetch = async (url) =>
    String(url).endsWith(".wasm") ? inflated(wasm, "application/wasm") : inflated(stdlib);
  const [snapshot, { default: create }] = await Promise.all([
    memory && inflated(memory).arrayBuffer(),
    import(URL.createObjectURL(await inflated(glue, "text/javascript").blob())),
  ]);
  pyodide = await started({
    createPyodideModule: snapshot ? createFor.bind(null, create, snapshot) : create,
    indexURL: new URL(".", import.meta.url).href,
    lockFileContents: { info: { abi_version: "2026_0" }, packages: {} },
    env: { PYTHONPATH: PRODUCT, PYTHONDONTWRITEBYTECODE: "1", PYTHONOPTIMIZE: "2" },
    fsInit: async (/** @type {any} */ disk) => disk.mkdir(PRODUCT),
    _loadSnapshot: snapshot,
  });
  for (const archive of [product, preloaded].filter(Boolean))
    pyodide.unpackArchive(await archive.arrayBuffer(), "xztar", { extractDir: PRODUCT });
  answer = pyodide.runPython(ANSWER);
  return "ready";
}

/** @param {{path: string, contents: Blob}} file */
async function add({ path, contents }) {
  pyodide.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
  const file = path.endsWith(".jsonl") ? inflated(contents) : contents;
  pyodide.FS.writeFile(path, new Uint8Array(await file.arrayBuffer()));
  return "added";
}

/** @param {{message: string, file?: Blob}} request */
async function reply({ message, file = new Blob() }) {
  const contents = file.size ? await file.slice(0, MOST_BYTES).arrayBuffer() : new ArrayBuffer();
  return answer(message, new Uint8Array(contents));
}

self.onmessage = ({ data }) =>
  (data.files ? start(data.files) : data.path ? add(data) : reply(data)).then(
    (text) => postMessage(text),
    (error) => postMessage({ fault: String(error) }),
  );
