// Building the page from text that must stay text.

type Child = Node | string;

/** `make("a", { href }, "text")`. Strings become text nodes, never HTML. */
export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string | number | boolean | undefined> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined && value !== false) {
      element.setAttribute(name, value === true ? "" : String(value));
    }
  }
  element.append(...children);
  return element;
}

export function button(label: string, onClick: () => void, className?: string): HTMLButtonElement {
  const element = make("button", { type: "button", class: className }, label);
  element.addEventListener("click", onClick);
  return element;
}

export function all<T extends Element = HTMLElement>(root: ParentNode, selector: string): T[] {
  return [...root.querySelectorAll<T>(selector)];
}

/** For a part that the build always writes. */
export function one<T extends Element = HTMLElement>(root: ParentNode, selector: string): T {
  return root.querySelector<T>(selector)!;
}

/** Writing the same text again would make a screen reader repeat it, and lose a selection. */
export function setText(element: Element, text: string): void {
  if (element.textContent === text) return;
  const only = element.firstChild === element.lastChild && element.firstChild;
  // Changing a node costs less layout than replacing it. An empty one would defeat :empty.
  if (text && only instanceof Text) only.data = text;
  else element.textContent = text;
}

/** An element whose listeners and subscriptions end when it leaves the page. */
export abstract class PageElement extends HTMLElement {
  #life?: AbortController;

  protected abstract start(signal: AbortSignal): void;

  connectedCallback(): void {
    this.#life = new AbortController();
    this.start(this.#life.signal);
  }

  disconnectedCallback(): void {
    this.#life?.abort();
  }
}

export function clamp(value: number, low: number, high: number): number {
  return Math.min(high, Math.max(low, value));
}
