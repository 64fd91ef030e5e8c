// Python's thread. The page feeds it every part, so it is the same served and from disk.

import { boot, EMPTY_ZIP, unpack } from "./boot.ts";
import { promptCollection } from "./garbage.ts";
import { Inflow } from "./inflow.ts";
import type { FromWorker, ToWorker } from "./protocol.ts";

type Handle = (request: string, report: (text: string) => void) => string;

// Start-up makes many objects and no garbage, so collecting then or later would only cost time.
const PREPARE = `
import gc, sys
gc.disable()
sys.path_importer_cache.clear()
import numpy
from bayes_core.bridge import handle
gc.freeze()
gc.enable()
handle
`;

const arriving = new Map<string, Inflow>();
let handle: Handle;

function post(message: FromWorker): void {
  (self as unknown as Worker).postMessage(message);
}

function die(error: unknown): void {
  post({ kind: "fatal", text: String(error) });
}

function receive(part: string): Response {
  const inflow = new Inflow();
  arriving.set(part, inflow);
  inflow.whole.catch((error) => post({ kind: "damaged", part, text: String(error) }));
  return new Response(inflow.bytes, {
    headers: part === "wasm" ? { "Content-Type": "application/wasm" } : {},
  });
}

async function start(parts: string[]): Promise<void> {
  const { glue, wasm, stdlib, ...others } = Object.fromEntries(parts.map((part) => [part, receive(part)]));
  const archives = new Map(Object.entries(others).map(([part, response]) => [part, response.arrayBuffer()]));

  const realFetch = fetch;
  self.fetch = (url) => Promise.resolve(String(url).endsWith(".wasm") ? wasm : new Response(EMPTY_ZIP));
  // Pyodide would only log this failure, and then wait for ever. If damage is the cause, that is told instead.
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = (source, imports) => {
    const instance = instantiate(source, imports);
    instance.catch((error) => arriving.get("wasm")!.whole.then(() => die(error), () => {}));
    return instance;
  };
  const pyodide = await boot(await glue.text(), stdlib.arrayBuffer(), { indexURL: "file:///pyodide/" });
  self.fetch = realFetch;

  const paths: Record<string, string[]> = {};
  for (const [part, archive] of archives) paths[part] = unpack(pyodide.FS, await archive);
  handle = pyodide.runPython(PREPARE);
  post({ kind: "ready" });
  for (const path of paths.native) pyodide.FS.truncate(path, 0); // Importing NumPy compiled these extensions.
  promptCollection();
}

function answer(id: number, request: string): void {
  try {
    post({ kind: "reply", id, text: handle(request, (text) => post({ kind: "progress", id, text })) });
  } catch (error) {
    // The bridge replies to Python's exceptions itself, so this is the interpreter's end.
    die(error);
  }
}

self.onmessage = ({ data: message }: MessageEvent<ToWorker>) => {
  if (message.kind === "start") start(message.parts).catch(die);
  else if (message.kind === "piece") arriving.get(message.part)!.add(message.piece);
  else answer(message.id, message.text);
};
self.onunhandledrejection = (event) => {
  event.preventDefault(); // The page logs it.
  die(event.reason);
};
