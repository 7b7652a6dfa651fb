// Run by Node when the site is built: saves Pyodide's memory with Pipworks loaded in it.

import { mkdirSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

// Node would otherwise print the line at fault, and all of Pyodide is on one.
process.on("uncaughtException", (error) => {
  console.error(String(error));
  process.exit(1);
});

const [folder, scratch] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${folder}/pyodide.mjs`).href);
const { default: create } = await import(pathToFileURL(`${folder}/pyodide.asm.mjs`).href);
const env = {
  PYTHONPATH: "/product",
  PYTHONDONTWRITEBYTECODE: "1",
  // Docstrings and the columns for tracebacks would be a third of the bytecode.
  PYTHONOPTIMIZE: "2",
  PYTHONNODEBUGRANGES: "1",
};
const fsInit = async (disk) => {
  for (const part of ["stdlib", "product", "preloaded"]) {
    mkdirSync(`${scratch}/${part}`, { recursive: true });
    disk.mkdir(`/${part}`);
    disk.mount(disk.filesystems.NODEFS, { root: `${scratch}/${part}` }, `/${part}`);
  }
};
let pristine;
const createPyodideModule = (settings) =>
  create({
    ...settings,
    instantiateWasm: (imports, done) =>
      settings.instantiateWasm(imports, (instance, module) => {
        pristine = new Uint8Array(instance.exports.memory.buffer).slice();
        done(instance, module);
      }),
  });
const settings = { indexURL: folder, env, fsInit, createPyodideModule, _makeSnapshot: true };
// Python would otherwise take this script's path for its own, and every visitor would be sent it.
const pyodide = await loadPyodide({ ...settings, _sysExecutable: "./this.program" });
pyodide.runPython(`
import sys, tarfile
before_unpacking = set(sys.modules)
from pipworks.site.worker.warming import warm
warm(before_unpacking)`);

// What Python has freed is still in its memory, and would be a large part of the download.
const heap = pyodide._module;
const top = heap.HEAPU8.findLastIndex(Boolean);
const taken = [];
for (const size of [1 << 16, 1 << 10, 92, 28])
  do {
    taken.push(heap._malloc(size));
    heap.HEAPU8.fill(0, taken.at(-1), taken.at(-1) + size);
  } while (taken.at(-1) < top);
for (const block of taken.reverse()) heap._free(block);

// Nor need it hold again the data that Pyodide begins with. worker.js undoes this.
const snapshot = pyodide.makeMemorySnapshot();
const memory = snapshot.subarray(snapshot.length - heap.HEAPU8.length);
for (let at = pristine.findLastIndex(Boolean); at >= 0; at--) memory[at] ^= pristine[at];
writeFileSync(`${scratch}/memory`, snapshot);
