// Runs `guest.py` on Pyodide. The arguments are the folders that it may see and import from.
import { loadPyodide } from "pyodide";

const pyodide = await loadPyodide();
const folders = process.argv.slice(2).map((folder, index) => {
  pyodide.mountNodeFS(`/host/${index}`, folder);
  return `/host/${index}`;
});
pyodide.pyimport("sys").path.extend(folders);
pyodide.pyimport("tools.pyodide.guest").serve();
