// One worker, from its download to its end.

import { config } from "../site.ts";
import { damaged, download } from "./download.ts";
import { promptCollection } from "./garbage.ts";
import { Inflow } from "./inflow.ts";
import type { FromWorker, Manifest, Part, ToWorker } from "./protocol.ts";
import { Unavailable } from "./reasons.ts";

const STALL_SECONDS = 20;
const BOOT_SECONDS = 60;

interface Call {
  resolve(reply: string): void;
  reject(error: Unavailable): void;
  onProgress?(text: string): void;
}

export interface SessionOptions {
  packs: string[];
  /** How long a call may go without a word before the worker counts as dead. */
  patienceSeconds: number;
  onEnd(error: Unavailable): void;
}

export class Session {
  readonly ready: Promise<void>;
  #settle!: { resolve(): void; reject(error: Unavailable): void };
  #phase: "downloading" | "booting" | "live" = "downloading";
  #parts: Part[] = [];
  #worker?: Worker;
  /** Messages for a worker whose own code has yet to arrive. */
  #outbox: ToWorker[] = [];
  #calls = new Map<number, Call>();
  #lastId = 0;
  #abort = new AbortController();
  #quietSeconds = 0;
  // Ticks are counted, not the clock read, so that a sleeping laptop is not taken for a stall.
  #watchdog = setInterval(() => this.#tick(), 1000);

  constructor(private options: SessionOptions) {
    this.ready = new Promise((resolve, reject) => this.#settle = { resolve, reject });
    this.#load().catch((error) =>
      this.end(error instanceof Unavailable ? error : new Unavailable("unstarted", error))
    );
  }

  call(text: string, onProgress?: (text: string) => void): Promise<string> {
    return new Promise((resolve, reject) => {
      this.#abort.signal.throwIfAborted();
      if (!this.#calls.size) this.#quietSeconds = 0;
      this.#calls.set(++this.#lastId, { resolve, reject, onProgress });
      this.#send({ kind: "call", id: this.#lastId, text });
    });
  }

  end(error: Unavailable): void {
    if (this.#abort.signal.aborted) return;
    this.#abort.abort(error);
    clearInterval(this.#watchdog);
    this.#worker?.terminate();
    this.#settle.reject(error);
    for (const call of this.#calls.values()) call.reject(error);
    this.options.onEnd(error);
  }

  async #load(): Promise<void> {
    if (typeof WebAssembly !== "object") throw new Unavailable("unsupported");
    const { worker, engine, packs } = config.python as Manifest;
    this.#parts = [...engine, ...this.options.packs.flatMap((pack) => packs[pack])];
    this.#send({ kind: "start", parts: this.#parts.map((part) => part.name) });
    const code = new Inflow();
    await Promise.all([
      download([worker, ...this.#parts], {
        signal: this.#abort.signal,
        onPiece: (part, piece) => {
          this.#quietSeconds = 0;
          if (part === worker) code.add(piece);
          else this.#send({ kind: "piece", part: part.name, piece });
        },
      }),
      code.whole.catch((error) => Promise.reject(damaged(worker, error))),
      new Response(code.bytes).text().then((text) => this.#spawn(text)),
    ]);
    if (this.#phase === "downloading") this.#phase = "booting";
  }

  /** A module from a data: URL is the one kind of worker that every browser runs from disk. */
  #spawn(code: string): void {
    this.#abort.signal.throwIfAborted();
    this.#worker = new Worker(`data:text/javascript,${encodeURIComponent(code)}`, { type: "module" });
    this.#worker.onmessage = (event) => this.#hear(event.data);
    this.#worker.onerror = (event) => this.#hear({ kind: "fatal", text: event.message });
    for (const message of this.#outbox.splice(0)) this.#send(message);
  }

  #send(message: ToWorker): void {
    // Handed over, not copied: megabytes of garbage here would outlive the start by far.
    const buffers = message.kind === "piece" && message.piece instanceof Uint8Array
      ? [message.piece.buffer]
      : [];
    if (this.#worker) this.#worker.postMessage(message, buffers);
    else this.#outbox.push(message);
  }

  #hear(message: FromWorker): void {
    this.#quietSeconds = 0;
    if (message.kind === "ready") {
      this.#phase = "live";
      this.#settle.resolve();
      promptCollection();
    } else if (message.kind === "damaged") {
      this.end(damaged(this.#parts.find(({ name }) => name === message.part)!, message.text));
    } else if (message.kind === "fatal") {
      this.end(new Unavailable(this.#phase === "live" ? "crashed" : "unstarted", message.text));
    } else if (message.kind === "progress") {
      this.#calls.get(message.id)?.onProgress?.(message.text);
    } else {
      this.#calls.get(message.id)?.resolve(message.text);
      this.#calls.delete(message.id);
    }
  }

  #tick(): void {
    const quiet = ++this.#quietSeconds;
    if (this.#phase === "downloading" && quiet > STALL_SECONDS) this.end(new Unavailable("stalled"));
    if (this.#phase === "booting" && quiet > BOOT_SECONDS) this.end(new Unavailable("unstarted"));
    if (this.#calls.size && quiet > this.options.patienceSeconds) this.end(new Unavailable("silent"));
  }
}
