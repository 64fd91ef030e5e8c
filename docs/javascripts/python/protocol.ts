// What the build, the page and the worker tell each other.

/** One gzipped file of the runtime; build_scripts/runtime/parts.py writes it. */
export interface Part {
  name: string;
  /** To fetch, when the site is served. */
  url: string;
  /** The same bytes in base64, for `loadData`, when the site is on disk. */
  script: string;
  size: number;
}

export interface Manifest {
  worker: Part;
  /** Pyodide itself: the parts named "glue" and "wasm". */
  engine: Part[];
  /** Archives of Python files, in the order to download them. Python can boot once it has "stdlib". */
  packs: Record<string, Part[]>;
}

export type Bytes = Uint8Array<ArrayBuffer>;

/** Some of a part, still gzipped: bytes from a server, or base64 from a disk. */
export type Piece = Bytes | string;

export type ToWorker =
  | { kind: "start"; parts: string[] }
  | { kind: "piece"; part: string; piece: Piece | null }
  | { kind: "call"; id: number; text: string };

export type FromWorker =
  | { kind: "ready" }
  | { kind: "progress" | "reply"; id: number; text: string }
  | { kind: "damaged"; part: string; text: string }
  | { kind: "fatal"; text: string };
