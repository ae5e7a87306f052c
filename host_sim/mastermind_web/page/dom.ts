// Small helpers for the page. Text only ever goes in as text, never as HTML.

export function find<T extends HTMLElement = HTMLElement>(id: string): T {
  return document.getElementById(id) as T;
}

export const field = find<HTMLInputElement>;

export function tabNow(): string {
  return document.body.dataset.tab as string;
}

export function make(tag: string, className = "", ...children: (Node | string)[]): HTMLElement {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}

export function button(label: Node | string, action: () => unknown, className = ""): HTMLElement {
  const made = make("button", className, label);
  made.onclick = action;
  return made;
}

/** Shows a sentence at the top of the page, once, until its button is pressed. */
export function warn(sentence: string, label = "OK", action = () => {}): void {
  const alerts = find("alerts");
  if ([...alerts.children].some((alert) => alert.firstChild?.textContent === sentence)) return;
  const alert = make("p", "alert", make("span", "", sentence));
  alert.append(
    button(label, () => {
      alert.remove();
      action();
    }),
  );
  alerts.append(alert);
}

export function download(name: string, content: string, encoding = ";base64"): void {
  const link = document.createElement("a");
  link.href = `data:application/octet-stream${encoding},${encodeURIComponent(content)}`;
  link.download = name;
  link.click();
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
