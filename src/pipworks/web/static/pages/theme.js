// Not a module, so that it runs before the first paint and the wrong theme never flashes.
try {
  document.documentElement.dataset.theme = JSON.parse(localStorage.getItem("pipworks:theme") ?? "");
} catch {
  // With no choice stored, the system's theme holds.
}
