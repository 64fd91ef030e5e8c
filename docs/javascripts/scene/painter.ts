// The live painter: one panel as SVG, to match build_scripts/figures/still.py.

import { clamp } from "../dom.ts";
import { config } from "../site.ts";
import { type Attributes, type Shape, shape } from "./patch.ts";
import type { Plot } from "./plot.ts";
import type { Look, Mark, Panel, Path } from "./types.ts";

export const look = config.look as Look;
// Browsers drop or stall on dashed paths that run very far outside the picture.
const FAR = 2e4;

function colourOf(name: string): string {
  return `var(--${CSS.escape(name)})`;
}

function rounded(pixel: number): number {
  return Math.round(clamp(pixel, -FAR, FAR) * 10) / 10;
}

function trace({ x, y }: Path, plot: Plot): string {
  let path = "";
  for (let index = 0; index < x.length; index++) {
    path += `${index ? "L" : "M"}${rounded(plot.x.toPixel(x[index]))} ${rounded(plot.y.toPixel(y[index]))}`;
  }
  return path;
}

function markers(mark: Mark & { kind: "points" }, panel: Panel, plot: Plot): string {
  const radius = look.markerRadius[mark.weight], outline = look.markers[mark.marker];
  return mark.x.map((value, index) => {
    const height = mark.y[index];
    if (value < panel.x.low || value > panel.x.high || height < panel.y.low || height > panel.y.high) {
      return "";
    }
    const x = rounded(plot.x.toPixel(value)), y = rounded(plot.y.toPixel(height));
    if (outline) return `M${outline.map(([dx, dy]) => `${x + dx * radius} ${y - dy * radius}`).join("L")}Z`;
    const arc = `a${radius} ${radius} 0 1 0`;
    return `M${x - radius} ${y}${arc} ${2 * radius} 0${arc} ${-2 * radius} 0Z`;
  }).join("");
}

export function text(x: number, y: number, words: string, colour: string, more: Attributes = {}): Shape {
  return shape("text", { x, y, style: `fill:${colourOf(colour)}`, ...more }, String(words));
}

export function shapes(mark: Mark, panel: Panel, plot: Plot, clip: Attributes = {}): Shape[] {
  const colour = colourOf(mark.role);
  switch (mark.kind) {
    case "lines": {
      const style = `fill:none;stroke:${colour};stroke-width:${look.lineWidth[mark.weight]};` +
        `stroke-opacity:${look.lineOpacity[mark.weight]};stroke-linejoin:round;` +
        `stroke-dasharray:${look.dashes[mark.dash].join(" ") || "none"}`;
      return [
        shape("g", { ...clip, style }, mark.paths.map((path) => shape("path", { d: trace(path, plot) }))),
      ];
    }
    case "region": {
      const style = `fill:${colour};fill-opacity:${look.fillOpacity[mark.weight]}`;
      return [shape("path", { ...clip, d: trace(mark, plot), style })];
    }
    case "points": {
      const paint = mark.hollow
        ? `fill:var(--card);stroke:${colour};stroke-width:1.5`
        : `fill:${colour};stroke:var(--card);stroke-width:${mark.weight === "thin" ? 0 : 1}`;
      const style = `${paint};opacity:${look.lineOpacity[mark.weight]}`;
      return [shape("path", { d: markers(mark, panel, plot), style })];
    }
    case "text": {
      const [x, y] = [plot.x.toPixel(mark.x[0]), plot.y.toPixel(mark.y[0])].map(rounded);
      return [text(x, y + 4, mark.text, mark.role, { "text-anchor": mark.anchor })];
    }
    case "heat":
      return [];
  }
}

function axes({ x, y, title, marks }: Panel, plot: Plot): Shape[] {
  const { left, top, across, up } = plot, bottom = top + up;
  const columns = x.ticks.map(([at, label]) => [rounded(plot.x.toPixel(at)), label] as const);
  const rows = y.ticks.map(([at, label]) => [rounded(plot.y.toPixel(at)), label] as const);
  // Grid lines would run through the middle of a matrix's cells.
  const grid = marks.some((mark) => mark.kind === "heat" && !mark.smooth) ? [] : [
    ...columns.map(([at]) => `M${at} ${top}v${up}`),
    ...rows.map(([at]) => `M${left} ${at}h${across}`),
  ];
  const ticks = (anchor: string, labels: Shape[]) =>
    shape("g", { "font-size": 11, "text-anchor": anchor }, labels);
  return [
    shape("path", { d: grid.join(""), style: "stroke:var(--grid)" }),
    shape("path", { d: `M${left} ${bottom}h${across}`, style: "stroke:var(--axis)" }),
    ticks("middle", columns.map(([at, label]) => text(at, bottom + 15, label, "muted"))),
    ticks("end", rows.map(([at, label]) => text(left - 6, at + 4, label, "muted"))),
    text(left + across / 2, bottom + 33, x.label, "muted", { "text-anchor": "middle" }),
    text(-top - up / 2, left - 42, y.label, "muted", { "text-anchor": "middle", transform: "rotate(-90)" }),
    text(left, top - 9, title, "ink", { "font-weight": 700 }),
  ];
}

/** The inside of an <svg> of the plot's size. `id` must be unique in its document. Heat is `paintHeat`'s. */
export function panelShapes(panel: Panel, plot: Plot, id: string): Shape[] {
  const box = shape("rect", { x: plot.left, y: plot.top, width: plot.across, height: plot.up + 1 });
  const marks = panel.marks.map((mark) =>
    shape(
      "g",
      { class: "mark", "data-role": mark.role, "data-symbol": mark.symbol ?? "" },
      shapes(mark, panel, plot, { "clip-path": `url(#${id})` }),
      `${mark.role} ${mark.symbol}`, // Highlighting is by these, and must not pass to another mark.
    )
  );
  return [
    shape("clipPath", { id }, [box]),
    shape("g", { "font-size": 12 }, [...axes(panel, plot), ...marks]),
  ];
}

/** One pixel a cell, in a CSS colour; the canvas is stretched over the plot. */
export function paintHeat(canvas: HTMLCanvasElement, rows: number[][], colour: string): void {
  const width = rows[0].length, height = rows.length;
  // Setting a size, even the same one, would have the canvas made and laid out anew.
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const context = canvas.getContext("2d", { willReadFrequently: true })!;
  const image = context.createImageData(width, height),
    pixels = image.data,
    opacity = 2.55 * look.heatOpacity;
  rows.toReversed().forEach((row, down) => {
    for (let across = 0; across < width; across++) {
      pixels[4 * (down * width + across) + 3] = opacity * row[across];
    }
  });
  context.putImageData(image, 0, 0);
  context.globalCompositeOperation = "source-in";
  context.fillStyle = colour;
  context.fillRect(0, 0, width, height);
}
