// <bayes-demo>: values in, the latest frame out.

import { all, button, one, PageElement, setText } from "../dom.ts";
import { demoPython } from "../python/client.ts";
import type { Scene } from "../scene/types.ts";
import { type Painted, SceneView } from "../scene/view.ts";
import { Controls, type Host } from "./controls.ts";
import { Handles } from "./dragging.ts";
import { Frames, leading } from "./frames.ts";
import { share } from "./sharing.ts";
import { holdHeight } from "./steady-height.ts";
import type { Frame, Spec, Values } from "./types.ts";
import { defaults, keyOf } from "./values.ts";

// A state counts, for challenges and for a screen reader, once the reader rests on it.
const REST_MS = 500;
// A figure that lags its controls is dimmed, but not for the moment that a live frame takes.
const LAG_MS = 300;
// When Python arrives, the demo that the reader can see is answered first.
const GIVE_WAY_MS = 200;

/** When the reader last moved a control of any demo. They share one Python. */
let lastInput = -Infinity;

/** Fires "values" when they change, and a bubbling "rest" with the Frame when the reader stays on one. */
export class Demo extends PageElement implements Host {
  spec!: Spec;
  values!: Values;
  view!: SceneView;
  #controls!: Controls;
  #frames!: Frames;
  #handles = new Map<HTMLElement, Handles>();
  /** The keys of the values on the screen, and of the last that Python could not draw. */
  #shown = "";
  #refused = "";
  #computing = false;
  #answered = false;
  #touched = false;
  #nearby = false;
  #waiting: (() => void)[] = [];
  #restTimer?: ReturnType<typeof setTimeout>;
  #dimTimer?: ReturnType<typeof setTimeout>;

  protected start(signal: AbortSignal): void {
    this.spec = JSON.parse(this.dataset.spec!);
    this.values = defaults(this.spec);
    this.#shown = this.#key;
    this.#frames = new Frames(this.id, this.spec);
    this.view = new SceneView(one(this, ".scene"), signal, (painted) => this.#placeHandles(painted, signal));
    // Not before the reader acts: until then, fonts and late layout may still change the height.
    this.addEventListener("values", () => holdHeight(one(this, ".scene"), signal), { once: true, signal });
    this.#controls = new Controls(one(this, "form"), this.spec, this, signal);
    this.#controls.adoptEarlyInput();
    this.#controls.show(this.values);

    this.addEventListener("click", ({ target }) => this.#press(target as HTMLButtonElement), { signal });
    demoPython.addEventListener("change", () => {
      if (this.#inSight || demoPython.state !== "live") this.#pythonChanged();
      else setTimeout(() => signal.aborted || this.#pythonChanged(), GIVE_WAY_MS);
    }, { signal });
    const nearby = new IntersectionObserver((entries) => {
      this.#nearby = entries.at(-1)!.isIntersecting;
      if (this.#nearby) this.#prepare();
    }, { rootMargin: "100%" });
    nearby.observe(this);
    signal.addEventListener("abort", () => nearby.disconnect());
    // Python starts while the reader reads, but after the first frames, which are needed sooner.
    if (leading(all(document, "bayes-demo").map(({ id }) => id)) === this.id) this.#prepare();
    this.#pythonChanged();
    share(this, signal);
  }

  set(changes: Values): void {
    this.#touched = true;
    lastInput = performance.now();
    this.restore(changes);
  }

  /** Like `set`, but not the reader's own doing, so it solves no challenge. */
  restore(changes: Values): void {
    this.values = { ...this.values, ...changes };
    this.say("");
    this.#refresh(); // First, so that Python works while the controls are written.
    this.#controls.show(this.values);
    for (const handles of this.#handles.values()) handles.show();
    this.dispatchEvent(new Event("values"));
  }

  snap(name: string, value: number): number {
    return demoPython.state === "live" ? value : this.#frames.nearestStop(this.values, name, value);
  }

  say(message: string): void {
    const box = one(this, ".demo-message");
    if (message || demoPython.state !== "failed") return setText(box, message);
    if (!box.querySelector("button")) {
      box.replaceChildren(
        `${demoPython.reason} `,
        button("Retry", () => this.#wake()),
      );
    }
  }

  settled(): Promise<void> {
    return new Promise((resolve) => this.ariaBusy === "true" ? this.#waiting.push(resolve) : resolve());
  }

  /** The Scene of the present values, even while the page still shows the still figure. */
  async presentScene(): Promise<Scene | undefined> {
    await this.#frames.loadEarly();
    await this.settled();
    if (this.#shown === this.#key && this.view.scene) return this.view.scene;
    const frame = this.#frames.early(this.values) ??
      await this.#frames.compute(this.values).catch(() => undefined);
    return frame?.scene;
  }

  get #key(): string {
    return keyOf(this.spec, this.values);
  }

  get #inSight(): boolean {
    const { top, bottom } = this.getBoundingClientRect();
    return bottom > 0 && top < innerHeight;
  }

  get #mayRehearse(): boolean {
    const unused = !this.#touched && performance.now() - lastInput > REST_MS;
    return unused && this.#nearby && this.isConnected && demoPython.state === "live";
  }

  async #prepare(): Promise<void> {
    await this.#frames.loadEarly();
    if (!this.isConnected) return;
    this.#refresh();
    demoPython.warmUp();
  }

  #wake(): void {
    demoPython.start().catch(() => {}); // Its "change" event brings the reason.
  }

  #pythonChanged(): void {
    this.#answered = false;
    this.#refused = "";
    if (demoPython.state === "failed") this.#controls.pause();
    // A message of our own, such as that of a damaged link, outlasts the start of Python.
    if (demoPython.state === "failed" || this.dataset.state === "failed") this.say("");
    this.#refresh();
  }

  /** Bring the picture up to the values. At most one frame is ever being computed, so none can queue. */
  #refresh(): void {
    const key = this.#key, early = this.#frames.early(this.values);
    const needsHandles = !this.view.scene &&
      early?.scene.panels.some((panel) => panel.points || panel.handle);
    if (early && (key !== this.#shown || needsHandles)) this.#paint(key, early);
    const owed = key !== this.#shown;
    if (demoPython.state === "live") {
      if ((owed || !this.#answered) && key !== this.#refused) this.#compute();
      else this.#frames.rehearse(() => this.#mayRehearse);
    } else if (owed) {
      this.#frames.loadEarly().then(() => {
        if (this.#key !== this.#shown && this.#frames.early(this.values)) this.#refresh();
        if (demoPython.state === "idle") this.#wake();
      });
    }
    this.#showState();
  }

  async #compute(): Promise<void> {
    if (this.#computing) return;
    this.#computing = true;
    const key = this.#key;
    try {
      const frame = await this.#frames.compute(this.values);
      // An early frame may have overtaken this one.
      if (key === this.#key || this.#shown !== this.#key) this.#paint(key, frame);
      this.#answered = true;
    } catch (error) {
      if (demoPython.state === "live") {
        this.#refused = key;
        this.#controls.pause();
        this.say(
          `This state could not be drawn (${(error as Error).message}). Move a control, or press Reset.`,
        );
      }
    }
    this.#computing = false;
    if (this.isConnected) this.#refresh();
  }

  #paint(key: string, frame: Frame): void {
    this.view.show(frame.scene);
    this.#shown = key;
    this.#undim();
    clearTimeout(this.#restTimer);
    if (!this.#touched) return;
    this.#restTimer = setTimeout(() => {
      if (key === this.#key) this.dispatchEvent(new CustomEvent("rest", { detail: frame, bubbles: true }));
    }, REST_MS);
  }

  #undim(): void {
    clearTimeout(this.#dimTimer);
    this.#dimTimer = undefined;
    this.classList.toggle("lagging", false);
  }

  #showState(): void {
    const { state } = demoPython, stale = this.#key !== this.#shown;
    const busy = stale && state !== "failed" && this.#key !== this.#refused;
    this.dataset.state = state === "failed" ? "failed" : this.#answered ? "live" : "still";
    this.ariaBusy = busy ? "true" : null;
    this.toggleAttribute("data-stale", stale);
    if (stale) this.#dimTimer ??= setTimeout(() => this.classList.add("lagging"), LAG_MS);
    else this.#undim();
    const starting = busy ? "Waiting for Python…" : state === "idle" ? "" : "Starting Python…";
    setText(
      one(this, ".demo-state"),
      state === "failed" ? "Python is not running" : this.#answered ? "Live" : starting,
    );
    if (!busy) this.#waiting.splice(0).forEach((resolve) => resolve());
  }

  #placeHandles(painted: Painted[], signal: AbortSignal): void {
    for (const each of painted) {
      if (!this.#handles.has(each.element) && (each.panel.points || each.panel.handle)) {
        this.#handles.set(each.element, new Handles(each, this.spec, this, signal));
      }
      this.#handles.get(each.element)?.show(each);
    }
  }

  async #press(target: HTMLButtonElement): Promise<void> {
    const { action } = target.dataset, index = Number(target.value);
    if (action !== "reset" && action !== "press") return;
    this.#controls.pause();
    const home = defaults(this.spec), before = this.#key;
    const known = action === "reset" ? home : this.spec.buttons[index] ??
      (before === keyOf(this.spec, home) && this.spec.firstPresses[index]);
    if (known) return this.set(known);
    if (target.ariaBusy) return;
    target.ariaBusy = "true";
    if (demoPython.state !== "live") this.say(`“${target.textContent}” is waiting for Python…`);
    try {
      const after = await this.#frames.press(index, this.values);
      // The answer belongs to the values that it was asked about, and must not undo a later move.
      if (before !== this.#key) this.say(`The demo changed meanwhile. Press “${target.textContent}” again.`);
      else if (before === keyOf(this.spec, after)) this.say("Nothing needed to change.");
      else this.set(after);
    } catch (error) {
      if (demoPython.state === "live") this.say((error as Error).message);
    }
    target.ariaBusy = null;
  }
}
