// A frame differs from the last in a few paths and numbers. New elements would have to be styled, laid
// out and composited afresh, which takes longer than Python does.

import { setText } from "../dom.ts";

const SVG = "http://www.w3.org/2000/svg";

export type Attributes = Record<string, string | number>;

/** An SVG element, described. Nothing in it is ever parsed as markup, so a reader's text stays text. */
export interface Shape {
  tag: string;
  attributes: Attributes;
  inside: Shape[] | string;
  /** An element is reused only for a shape with the same tag and key. */
  key: string;
  /** Set by `patch`. */
  element?: Element;
}

export function shape(tag: string, attributes: Attributes, inside: Shape["inside"] = [], key = ""): Shape {
  return { tag, attributes, inside, key };
}

function update(element: Element, { attributes, inside }: Shape, old?: Shape): void {
  for (const name in old?.attributes) if (!(name in attributes)) element.removeAttribute(name);
  for (const name in attributes) {
    if (attributes[name] !== old?.attributes[name]) element.setAttribute(name, String(attributes[name]));
  }
  if (Array.isArray(inside)) patch(element, inside, old?.inside as Shape[]);
  else if (inside !== old?.inside) setText(element, inside);
}

/** Turn the children of `parent` from the shapes that it was last given into the wanted ones. */
export function patch(parent: Element, wanted: Shape[], last: Shape[] = []): void {
  for (const extra of last.slice(wanted.length)) extra.element!.remove();
  wanted.forEach((next, index) => {
    const old = last[index];
    if (old?.tag === next.tag && old.key === next.key) return update(next.element = old.element!, next, old);
    update(next.element = document.createElementNS(SVG, next.tag), next);
    if (old) old.element!.replaceWith(next.element);
    else parent.append(next.element);
  });
}
