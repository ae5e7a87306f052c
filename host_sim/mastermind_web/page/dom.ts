// Small helpers for the page.

export function find<T extends HTMLElement = HTMLElement>(id: string): T {
  return document.getElementById(id) as T;
}

export const field = find<HTMLInputElement>;

export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties = {},
  ...children: (Node | string)[]
) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

export function button(label: Node | string, onclick: () => unknown, className = ""): HTMLElement {
  return make("button", { onclick, className }, label);
}

/** Shows a sentence at the top of the page, once, until its button is pressed. */
export function warn(sentence: string, label = "OK", action = () => {}): void {
  if (find("alerts").textContent.includes(sentence)) return;
  const close = button(label, action);
  const alert = make("p", { className: "alert" }, make("span", {}, sentence), close);
  close.addEventListener("click", () => alert.remove());
  find("alerts").append(alert);
}

/** Shows a dialog, and says whether it was closed by its main button. */
export function agreed(id: string): Promise<boolean> {
  const dialog = find<HTMLDialogElement>(id);
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => (dialog.onclose = () => resolve(dialog.returnValue === "ok")));
}

export function download(name: string, content: BlobPart): void {
  const file = new Blob([content], { type: "application/octet-stream" });
  make("a", { href: URL.createObjectURL(file), download: name }).click();
}

/** Makes a button into a key, which can be held down. */
export function onPress(key: HTMLElement, move: (down: boolean) => void): void {
  key.onpointerdown = (event) => {
    if (event.button !== 0) return;
    key.setPointerCapture(event.pointerId);
    move(true);
  };
  key.onpointerup = key.onpointercancel = () => move(false);
  key.oncontextmenu = (event) => event.preventDefault();
  // A screen reader, or the space bar, clicks with no pointer.
  key.onclick = (event) => {
    if (event.detail === 0) for (const down of [true, false]) move(down);
  };
}
