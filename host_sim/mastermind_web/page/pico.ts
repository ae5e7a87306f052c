// Web Serial. This only carries bytes: the talking is done by the installer, in Python.

import { button, download, field, find, make } from "./dom";
import type { Message } from "./messages";
import { type Python, withPython } from "./python";
import { work } from "./store";

const RASPBERRY_PI = 0x2e8a;
const QUICKER_THAN_A_PERSON_MS = 300;
const BLOCKED =
  "This browser does not let this site use serial ports. Allow them in the site's settings, or " +
  "ask whoever manages this computer.";
const NONE_CHOSEN = "No board was chosen. If the list was empty, try another cable, or see below.";
const PULLED = "The board was unplugged part-way. Plug it in again, and try again.";
const findings = find("findings");
const progress = find<HTMLProgressElement>("flashing");

function report(text: string, mood = "", ...more: Node[]): void {
  findings.append(make("p", mood, text, ...more));
}

function offerBackup(zip: string, names: string, tell: (message: object) => void): void {
  const save = () => download("pico-backup.zip", zip);
  function answer(goOn: boolean): void {
    buttons.remove();
    tell({ goOn });
  }
  const buttons = make(
    "div",
    "",
    button("I have the backup: go on", () => answer(true), "main"),
    button("Download it again", save),
    button("Cancel", () => answer(false)),
  );
  save();
  report(
    `Installing replaces your ${names}. Check that pico-backup.zip has downloaded.`,
    "",
    buttons,
  );
}

async function openPort(): Promise<SerialPort | undefined> {
  let port: SerialPort;
  const askedAt = performance.now();
  try {
    port = await navigator.serial.requestPort({ filters: [{ usbVendorId: RASPBERRY_PI }] });
  } catch {
    // A browser that may not show its list answers as if it had been cancelled, but at once.
    const blocked = performance.now() - askedAt < QUICKER_THAN_A_PERSON_MS;
    report(blocked ? BLOCKED : NONE_CHOSEN, "bad");
    find<HTMLDetailsElement>("new-board").open = !blocked;
    return;
  }
  try {
    await port.open({ baudRate: 115200, bufferSize: 65536 });
    return port;
  } catch {
    report(
      "The board would not open. Close Thonny, or any other program or tab that is using it, " +
        "and try again. On Linux you must also be in the dialout group.",
      "bad",
    );
  }
}

async function talk(python: Python, job: string, port: SerialPort): Promise<void> {
  const reader = (port.readable as ReadableStream<Uint8Array>).getReader();
  const writer = (port.writable as WritableStream<Uint8Array>).getWriter();
  let talking = true;
  let pulled = false;
  const tell = (message: object) => talking && python.start().postMessage(message);
  function lost(): void {
    pulled ||= talking;
    tell({ lost: true });
  }
  async function pump(): Promise<void> {
    for (let got = await reader.read(); !got.done; got = await reader.read()) {
      tell({ bytes: [...got.value] });
    }
  }
  let written: Promise<void> = Promise.resolve();
  function receive(message: Message): void {
    if (message.kind === "serial")
      written = writer.write(new Uint8Array(message.bytes)).catch(lost);
    if (message.kind === "progress") progress.value = message.share;
    if (message.kind === "finding") report(message.text, message.mood);
    if (message.kind === "backup") offerBackup(message.zip, message.names, tell);
  }

  const given = { work: work.all(), job, copy: field("flashed").value };
  const outcome = python.call("pico", given, receive);
  pump().then(lost, lost);
  const { problem } = await outcome;
  talking = false;
  // The board restarts, and so may be gone before any of this is done.
  await Promise.race([written, new Promise((later) => setTimeout(later, 1000))]);
  await Promise.allSettled([reader.cancel(), writer.abort()]);
  reader.releaseLock();
  writer.releaseLock();
  await port.close().catch(() => {});
  if (problem) report(pulled ? PULLED : problem, "bad");
}

function setReady(ready: boolean): void {
  for (const id of ["flash", "doctor"]) find<HTMLButtonElement>(id).disabled = !ready;
}

function whyNot(): string {
  if (!isSecureContext) return "Only a page whose address starts with https can talk to a Pico.";
  if (!("serial" in navigator)) return "Only Chrome or Edge on a computer can talk to a Pico.";
  return "Suspending" in WebAssembly
    ? ""
    : "Update this browser: a Pico needs version 137 or later.";
}

find("no-serial").hidden = !whyNot();
find("no-serial").prepend(whyNot());
setReady(!whyNot());
for (const job of ["flash", "doctor"]) {
  find(job).onclick = async () => {
    findings.replaceChildren();
    setReady(false);
    const port = await openPort();
    progress.removeAttribute("value");
    progress.hidden = !port;
    if (port) await withPython((python) => talk(python, job, port));
    progress.hidden = true;
    setReady(true);
  };
}
