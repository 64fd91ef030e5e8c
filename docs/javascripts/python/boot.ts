// Starts Pyodide on the runtime's archives, in the worker and at build time alike.

import { loadPyodide, type PyodideAPI, type PyodideConfig } from "pyodide";

/** Python's files come from our archives, so the zip that Pyodide asks for is an empty one. */
export const EMPTY_ZIP = new Uint8Array([0x50, 0x4b, 5, 6, ...new Array(18).fill(0)]);
const LIBRARY = "/lib/python3.14";
const NO_PACKAGES = JSON.stringify({ info: { abi_version: "2026_0" }, packages: {} });

/** An archive is the length of its index, the index in JSON, and then the files end to end. Gives their paths. */
export function unpack(files: PyodideAPI["FS"], archive: ArrayBuffer): string[] {
  let offset = 4 + new DataView(archive).getUint32(0, true);
  const index: [string, number][] = JSON.parse(new TextDecoder().decode(archive.slice(4, offset)));
  const folders = new Set(index.map(([path]) => path.slice(0, path.lastIndexOf("/") + 1)));
  for (const folder of folders) files.mkdirTree(`${LIBRARY}/${folder}`);
  for (const [path, size] of index) {
    const owned = { canOwn: true }; // The file is a view of the archive, not a copy.
    files.writeFile(`${LIBRARY}/${path}`, new Uint8Array(archive, offset, size), owned);
    offset += size;
  }
  return index.map(([path]) => `${LIBRARY}/${path}`);
}

/** `glue` is the body of a function that returns Pyodide's Emscripten module. */
export function boot(glue: string, stdlib: Promise<ArrayBuffer>, where: PyodideConfig): Promise<PyodideAPI> {
  return loadPyodide({
    createPyodideModule: new Function(glue)(),
    lockFileContents: NO_PACKAGES,
    fsInit: async (files) => void unpack(files, await stdlib),
    ...where,
    env: { PYTHONPATH: LIBRARY, PYTHONDONTWRITEBYTECODE: "1", ...where.env },
  });
}
