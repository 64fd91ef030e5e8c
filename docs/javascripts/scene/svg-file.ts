// A Scene as one SVG file that needs nothing from the page.

import { all, make } from "../dom.ts";
import { look, paintHeat, panelShapes, shapes, text } from "./painter.ts";
import { patch, type Shape, shape } from "./patch.ts";
import { type Plot, plotOf } from "./plot.ts";
import type { Mark, Panel, Scene } from "./types.ts";

const ROW = 20, PAD = 12, CHARACTER = 6.8;

function heat(panel: Panel, plot: Plot): Shape[] {
  return panel.marks.filter((mark) => mark.kind === "heat").map((mark) => {
    const canvas = make("canvas");
    paintHeat(canvas, mark.rows, look.colours[mark.role]);
    return shape("image", {
      x: plot.left,
      y: plot.top,
      width: plot.across,
      height: plot.up,
      preserveAspectRatio: "none",
      style: `image-rendering:${mark.smooth ? "auto" : "pixelated"}`,
      href: canvas.toDataURL(),
    });
  });
}

/** The mark itself, redrawn in a box of 22 by 10 pixels. */
function swatch(mark: Mark): Shape[] {
  const axis = { label: "", low: 0, high: 1, log: false, ticks: [] };
  const box: Panel = { title: "", x: axis, y: axis, marks: [], equal: false, points: "", handle: null };
  const sample: Mark = mark.kind === "lines"
    ? { ...mark, paths: [{ x: [0, 1], y: [0.5, 0.5] }] }
    : mark.kind === "points"
    ? { ...mark, x: [0.5], y: [0.5] }
    : { weight: "bold", ...mark, kind: "region", x: [0, 1, 1, 0], y: [0, 0, 1, 1] };
  return shapes(sample, box, plotOf(box, 22, 10, { left: 0, right: 0, top: 0, bottom: 0 }));
}

function placed(x: number, y: number, inside: Shape[]): Shape {
  return shape("g", { transform: `translate(${x} ${y})` }, inside);
}

function fileText(picture: Shape): string {
  patch(make("div"), [picture]);
  for (const part of all(picture.element!, "[style]")) {
    const style = part.getAttribute("style")!;
    part.setAttribute("style", style.replace(/var\(--(\w+)\)/g, (_, name) => look.colours[name]));
  }
  // A reader's header may hold control characters, which XML cannot, even escaped.
  return new XMLSerializer().serializeToString(picture.element!).replace(/[\p{Cc}\ufffe\uffff]/gu, " ") +
    "\n";
}

export function sceneSvg(scene: Scene, title: string): string {
  const { columns, wide: [panelWidth, panelHeight], margins } = scene.layout;
  const width = panelWidth * Math.max(1, columns),
    parts = [text(0, 14, title, "ink", { "font-size": 15, "font-weight": 700 })];
  let top = ROW;

  function flow(items: [inside: Shape[], width: number][]): void {
    let left = Infinity;
    for (const [inside, size] of items) {
      if (left + size > width) [left, top] = [0, top + ROW];
      parts.push(placed(left, top, inside));
      left += size + 16;
    }
  }

  const marks = scene.panels.flatMap((panel) => panel.marks);
  flow(scene.legend.map(({ label }) => [
    [placed(0, -9, swatch(marks.find((mark) => mark.label === label)!)), text(28, 0, label, "ink")],
    28 + CHARACTER * label.length,
  ]));
  scene.panels.forEach((panel, index) => {
    const plot = plotOf(panel, panelWidth, panelHeight, margins);
    const [x, y] = [index % columns * panelWidth, top + 8 + Math.floor(index / columns) * panelHeight];
    parts.push(placed(x, y, [...heat(panel, plot), ...panelShapes(panel, plot, `clip-${index}`)]));
  });
  if (scene.panels.length) top += 8 + Math.ceil(scene.panels.length / columns) * panelHeight;
  for (const row of scene.table ? [scene.table.header, ...scene.table.rows] : []) {
    flow(row.map((cell) => [[text(0, 0, cell, "ink")], width / row.length - 16]));
  }
  const notes = scene.readouts.map(({ label, value, role }) => [`${label}: ${value}`, role]);
  if (scene.note) notes.push([scene.note, "muted"]);
  flow(notes.map(([words, role]) => [[text(0, 0, words, role)], CHARACTER * words.length]));

  const [across, down] = [width + 2 * PAD, top + 2 * PAD + 4];
  const size = { width: across, height: down, viewBox: `0 0 ${across} ${down}` };
  return fileText(
    shape("svg", { ...size, "font-family": "Inter, Helvetica, Arial, sans-serif", "font-size": 12 }, [
      shape("title", {}, title),
      shape("desc", {}, scene.description),
      shape("rect", { width: "100%", height: "100%", fill: "#fff" }),
      placed(PAD, PAD, parts),
    ]),
  );
}
