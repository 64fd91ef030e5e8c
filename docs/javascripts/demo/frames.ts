// Where a demo's frames come from: the build's early frames, and then Python.

import { demoPython } from "../python/client.ts";
import { loadData, shared } from "../site.ts";
import type { Frame, Spec, Values } from "./types.ts";
import { keyOf, nearest } from "./values.ts";

type EarlyFrames = [Values, Frame][];

const REHEARSALS = 40, REHEARSAL_GAP_MS = 15;

const ahead = shared("framesAhead", () => new Map<string, Promise<EarlyFrames>>());

/** The demo whose frames are needed soonest: the linked one, or else the first. */
export function leading(ids: string[]): string {
  return ids.find((id) => location.hash === `#${id}`) ?? ids[0];
}

/** Load a demo's early frames before its element exists. */
export function loadAhead(file: string): Promise<EarlyFrames> {
  if (!ahead.has(file)) ahead.set(file, loadData(file));
  return ahead.get(file)!;
}

export class Frames {
  #early: EarlyFrames = [];
  #byKey = new Map<string, Frame>();
  #loading?: Promise<void>;
  #rehearsals = 0;
  #rehearsing = false;

  constructor(private demo: string, private spec: Spec) {}

  /** Always resolves: without the early frames a demo just waits for Python. */
  loadEarly(): Promise<void> {
    return this.#loading ??= loadAhead(this.spec.frames).then((frames) => {
      this.#early = frames;
      this.#byKey = new Map(frames.map(([values, frame]) => [keyOf(this.spec, values), frame]));
    }, () => this.#loading = undefined).finally(() => ahead.delete(this.spec.frames));
  }

  early(values: Values): Frame | undefined {
    return this.#byKey.get(keyOf(this.spec, values));
  }

  /** The nearest value of one control for which, with the others as they are, there is an early frame. */
  nearestStop(values: Values, name: string, value: number): number {
    const stops = this.#early.map(([each]) => each[name] as number)
      .filter((stop) => this.early({ ...values, [name]: stop }));
    return new Set(stops).size > 1 ? nearest(stops, value) : value;
  }

  compute(values: Values): Promise<Frame> {
    return demoPython.call({ call: "frame", demo: this.demo, module: this.spec.module, values });
  }

  /**
   * Have Python draw some states for nothing, while `wanted`. Browsers optimize WebAssembly only once it
   * has run for a while, and that takes half a second of both cores: better now than in the first drag.
   */
  async rehearse(wanted: () => boolean): Promise<void> {
    if (this.#rehearsing) return;
    this.#rehearsing = true;
    while (this.#early.length && this.#rehearsals < REHEARSALS && wanted()) {
      // Strides of the golden ratio visit every control early on.
      const [values] = this.#early[Math.floor(++this.#rehearsals * 0.618 % 1 * this.#early.length)];
      await this.compute(values).catch(() => {}); // A reader who asks for that state will be told.
      await new Promise((resolve) => setTimeout(resolve, REHEARSAL_GAP_MS));
    }
    this.#rehearsing = false;
  }

  press(button: number, values: Values): Promise<Values> {
    return demoPython.call({ call: "press", demo: this.demo, module: this.spec.module, values, button });
  }
}
