// Python for the page: start it, call bayes_core.bridge, stop it.

import { shared } from "../site.ts";
import { Unavailable } from "./reasons.ts";
import { Session } from "./session.ts";

export { Unavailable };

/** Python answered with an error, and is still running. Test for it by `name`: each bundle has its own class. */
export class PythonError extends Error {
  override name = "PythonError";
}

/** Fires "change" whenever `state` changes. */
export class Python extends EventTarget {
  state: "idle" | "starting" | "live" | "failed" = "idle";
  /** Why it failed, in words for a reader. */
  reason = "";
  #session?: Session;

  /** A call that stays silent for `patienceSeconds` ends the worker. */
  constructor(private packs: string[], private patienceSeconds = Infinity) {
    super();
  }

  /** Idempotent. After a failure or `stop`, it starts anew. */
  start(): Promise<void> {
    return this.#open().ready;
  }

  /** Start before a call needs it, unless the reader has asked to save data. */
  warmUp(): void {
    const savingData = (navigator as { connection?: { saveData?: boolean } }).connection?.saveData;
    // A failure's reason comes with the "change" event, or with the next call.
    if (!savingData && this.state === "idle") this.start().catch(() => {});
  }

  async call<T>(
    request: { call: string; [field: string]: unknown },
    onProgress?: (text: string) => void,
  ): Promise<T> {
    const text = JSON.stringify(request);
    const session = this.#open();
    if (this.state !== "live") await session.ready;
    const reply = JSON.parse(await session.call(text, onProgress));
    if ("error" in reply) throw new PythonError(reply.error);
    return reply.result;
  }

  /** End the worker, and reject the calls that it owes. */
  stop(): void {
    this.#session?.end(new Unavailable("stopped"));
  }

  #open(): Session {
    if (this.#session) return this.#session;
    const session = this.#session = new Session({
      packs: this.packs,
      patienceSeconds: this.patienceSeconds,
      onEnd: (error) => this.#ended(error),
    });
    session.ready.then(() => this.#become("live"), () => {});
    this.#become("starting");
    return session;
  }

  #ended(error: Unavailable): void {
    this.#session = undefined;
    if (error.why === "stopped") return this.#become("idle");
    console.warn(error.message, error.cause ?? "");
    this.#become("failed", error.message);
  }

  #become(state: Python["state"], reason = ""): void {
    this.state = state;
    this.reason = reason;
    this.dispatchEvent(new Event("change"));
  }
}

export const demoPython: Python = shared("demoPython", () => new Python(["demos"], 20));
