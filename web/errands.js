// Carries out each `Errand` of src/platform/mod.rs.

/** @param {{ name: string, text: string }} file */
function download({ name, text }) {
  const href = URL.createObjectURL(new Blob([text], { type: name.endsWith(".csv") ? "text/csv" : "application/json" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {{ download: { name: string, text: string } }} errand */
export function runErrand(errand) {
  download(errand.download);
}
