// One part of the runtime, from its gzipped pieces to its bytes.

import type { Bytes, Piece } from "./protocol.ts";

// Uint8Array.fromBase64 would shut out browsers that otherwise run Pyodide.
function fromBase64(base64: string): Bytes {
  const text = atob(base64), bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}

export class Inflow {
  /** It ends only if the part is whole. */
  readonly bytes: ReadableStream<Bytes>;
  /** gzip's checksum rejects this if the part is cut short, corrupt, or an error page. */
  readonly whole: Promise<void>;
  #input: WritableStreamDefaultWriter<Piece>;

  constructor() {
    const decoder = new TransformStream<Piece, BufferSource>({
      transform: (piece, output) => output.enqueue(typeof piece === "string" ? fromBase64(piece) : piece),
    });
    const buffer = new TransformStream<Bytes, Bytes>({}, {}, { highWaterMark: Infinity });
    this.#input = decoder.writable.getWriter();
    this.bytes = buffer.readable;
    this.whole = decoder.readable.pipeThrough(new DecompressionStream("gzip"))
      .pipeTo(buffer.writable, { preventAbort: true });
  }

  /** `null` comes last. */
  add(piece: Piece | null): void {
    (piece === null ? this.#input.close() : this.#input.write(piece)).catch(() => {}); // `whole` has the cause.
  }
}
