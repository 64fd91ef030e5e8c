// Keeps a `.scene` element, as build_scripts/figures/scene_html.py writes it, showing the latest Scene.

import { all, make, one, setText } from "../dom.ts";
import { shared } from "../site.ts";
import { paintHeat, panelShapes } from "./painter.ts";
import { patch, type Shape, shape } from "./patch.ts";
import { type Plot, plotOf } from "./plot.ts";
import type { Panel, Scene, Table } from "./types.ts";

const NOMINAL_REM = 20;
const clips = shared("clips", () => ({ count: 0 }));

export function tableElement({ header, rows }: Table): HTMLTableElement {
  return make(
    "table",
    { class: "numbers" },
    make("thead", {}, make("tr", {}, ...header.map((cell) => make("th", { scope: "col" }, cell)))),
    make("tbody", {}, ...rows.map((row) => make("tr", {}, ...row.map((cell) => make("td", {}, cell))))),
  );
}

/** For a Scene that the build did not draw. Put it in the page, then give it to a SceneView. */
export function emptyScene(): HTMLElement {
  return make(
    "div",
    { class: "scene" },
    make("ul", { class: "legend", "aria-label": "Legend" }),
    make("div", { class: "panels" }),
    make("p", { class: "description visually-hidden" }),
    make("div", { class: "scene-table" }),
    make("p", { class: "scene-note" }),
    make("dl", { class: "readouts" }),
  );
}

export interface Painted {
  element: HTMLElement;
  panel: Panel;
  plot: Plot;
}

export class SceneView {
  scene?: Scene;
  #panels: HTMLElement;
  #sizes = new WeakMap<Element, DOMRectReadOnly>();
  #shapes = new WeakMap<Element, Shape[]>();
  #resizes: ResizeObserver;
  /** Figures grow with the type, as in the projector view. */
  #zoom = 1;
  #written = new Map<string, string>();
  #id = `clip-${clips.count++}`;

  /** `onPaint` runs after every painting, also those that a new size or theme causes. */
  constructor(private root: HTMLElement, signal: AbortSignal, private onPaint = (_: Painted[]) => {}) {
    this.#panels = one(root, ".panels");
    this.#resizes = new ResizeObserver((entries) => {
      for (const entry of entries) this.#sizes.set(entry.target, entry.contentRect);
      this.#zoom = parseFloat(getComputedStyle(document.documentElement).fontSize) / NOMINAL_REM;
      this.#paintPanels();
    });
    const themes = new MutationObserver(() => this.#paintPanels());
    themes.observe(document.body, { attributeFilter: ["data-md-color-scheme"] });
    // Paper is light in either theme, and a canvas cannot follow CSS there by itself.
    matchMedia("print").addEventListener("change", () => this.#paintPanels(), { signal });
    signal.addEventListener(
      "abort",
      () => [this.#resizes, themes].forEach((observer) => observer.disconnect()),
    );
  }

  show(scene: Scene): void {
    this.scene = scene;
    this.#update(".panels", [scene.layout, scene.panels.length], () => this.#layOut(scene));
    this.#paintPanels();
    this.#update(".legend", scene.legend, (list) =>
      list.replaceChildren(
        ...scene.legend.map(({ label, role, symbol, key }) =>
          make("li", { "data-role": role, "data-symbol": symbol }, make("i", { "data-key": key }), label)
        ),
      ));
    this.#showTable(scene);
    setText(one(this.root, ".description"), scene.description);
    setText(one(this.root, ".scene-note"), scene.note);
    this.#showReadouts(scene);
  }

  /** Rewrite a part only when what it shows has changed. */
  #update(selector: string, content: unknown, write: (part: HTMLElement) => void): void {
    const key = JSON.stringify(content);
    if (this.#written.get(selector) !== key) write(one(this.root, selector));
    this.#written.set(selector, key);
  }

  #layOut({ layout, panels }: Scene): void {
    this.#panels.style.cssText = `--columns:${layout.columns};--wide:${layout.wide.join("/")};` +
      `--narrow:${layout.narrow.join("/")}`;
    while (this.#panels.children.length > panels.length) this.#panels.lastElementChild!.remove();
    while (this.#panels.children.length < panels.length) this.#panels.append(make("div", { class: "panel" }));
    for (const element of this.#panels.children) {
      if (!element.querySelector(".painted")) element.append(make("div", { class: "painted" }));
      this.#sizes.set(element, element.getBoundingClientRect());
      this.#resizes.observe(element);
    }
  }

  #paintPanels(): void {
    if (!this.scene) return;
    const { panels, layout } = this.scene;
    const painted = panels.flatMap((panel, index) => {
      const element = this.#panels.children[index] as HTMLElement;
      const { width, height } = this.#sizes.get(element)!;
      if (width < 100 * this.#zoom) return []; // Hidden, as in a closed fold: the observer calls again when it shows.
      const plot = plotOf(panel, width / this.#zoom, height / this.#zoom, layout.margins);
      const inside = panelShapes(panel, plot, `${this.#id}-${index}`);
      const svg = [
        shape("svg", { viewBox: `0 0 ${plot.width} ${plot.height}`, "aria-hidden": "true" }, inside),
      ];
      if (!this.#shapes.has(element)) { for (const still of all(element, ".still")) still.remove(); }
      patch(one(element, ".painted"), svg, this.#shapes.get(element));
      this.#shapes.set(element, svg);
      this.#paintHeat(element, panel, plot);
      return [{ element, panel, plot }];
    });
    this.onPaint(painted);
  }

  #paintHeat(element: HTMLElement, panel: Panel, plot: Plot): void {
    const heats = panel.marks.filter((mark) => mark.kind === "heat");
    const canvases = [...element.querySelectorAll("canvas")];
    for (const spare of canvases.slice(heats.length)) spare.remove();
    // As shares of the panel, so that a canvas stays under the plot when a page is scaled for print.
    const [left, width] = [plot.left, plot.across].map((size) => 100 * size / plot.width);
    const [top, height] = [plot.top, plot.up].map((size) => 100 * size / plot.height);
    heats.forEach(({ rows, role, symbol, smooth }, index) => {
      const canvas = canvases[index] ??
        element.insertBefore(make("canvas", { class: "mark" }), one(element, ".painted"));
      Object.assign(canvas.dataset, { role, symbol: symbol ?? "" });
      canvas.style.cssText = `left:${left}%;top:${top}%;width:${width}%;height:${height}%;` +
        `image-rendering:${smooth ? "auto" : "pixelated"}`;
      paintHeat(canvas, rows, getComputedStyle(document.body).getPropertyValue(`--${role}`));
    });
  }

  #showTable({ table }: Scene): void {
    this.#update(
      ".scene-table",
      table && [table.header, table.rows.length],
      (box) => box.replaceChildren(...table ? [tableElement(table)] : []),
    );
    const cells = table?.rows.flat();
    if (cells) all(this.root, ".scene-table td").forEach((cell, index) => setText(cell, cells[index]));
  }

  #showReadouts({ readouts }: Scene): void {
    this.#update(
      ".readouts",
      readouts.map(({ name, label, role }) => [name, label, role]),
      (list) =>
        list.replaceChildren(
          ...readouts.map(({ name, label, role }) =>
            make(
              "div",
              { "data-role": role },
              make("dt", {}, label),
              make("dd", {}, make("output", { name, "aria-live": "off" })),
            )
          ),
        ),
    );
    all(this.root, ".readouts output").forEach((output, index) => setText(output, readouts[index].value));
  }
}
