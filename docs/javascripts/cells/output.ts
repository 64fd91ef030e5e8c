// What one run printed, drew and raised.

import { button, make } from "../dom.ts";
import type { Scene } from "../scene/types.ts";
import { emptyScene, SceneView } from "../scene/view.ts";

export interface Failure {
  message: string;
  /** Line numbers and their lines, the outermost call first. */
  places: [number, string][];
}

export class Output {
  readonly element = make("div", { class: "cell-output live" });
  #figures = new AbortController();

  constructor(signal: AbortSignal) {
    signal.addEventListener("abort", () => this.clear());
  }

  clear(): void {
    this.#figures.abort();
    this.#figures = new AbortController();
    this.element.replaceChildren();
  }

  /** One piece from bayes_core/cells/output.py. */
  add(json: string): void {
    const piece: { text?: string; note?: string; scene?: Scene } = JSON.parse(json);
    if (piece.text) this.#text().append(String(piece.text));
    if (piece.note) this.note(String(piece.note));
    if (piece.scene) {
      new SceneView(this.element.appendChild(emptyScene()), this.#figures.signal).show(piece.scene);
    }
  }

  note(text: string): void {
    this.element.append(make("p", { class: "cell-note" }, text));
  }

  fail({ message, places }: Failure, goTo: (line: number) => void): void {
    const lines = places.map(([line, text]) =>
      make("p", { class: "cell-place" }, button(`Line ${line}`, () => goTo(line)), make("code", {}, text))
    );
    this.element.append(
      make("div", { class: "cell-error", role: "alert" }, ...lines, make("p", {}, message)),
    );
  }

  #text(): Element {
    const last = this.element.lastElementChild;
    if (last?.localName === "pre") return last;
    // Long output scrolls, so the keyboard must reach it.
    return this.element.appendChild(make("pre", { tabindex: 0, role: "group", "aria-label": "Output" }));
  }
}
