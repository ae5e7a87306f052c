// Web Serial. This only carries bytes: the talking is done by the installer, in Python.

import { agreed, download, field, find, make } from "./dom";
import { job } from "./python";
import { work } from "./store";

const RASPBERRY_PI = 0x2e8a;
const QUICKER_THAN_A_PERSON_MS = 300;
const BLOCKED =
  "This browser does not let this site use serial ports. Allow them in the site's settings, or " +
  "ask whoever manages this computer.";
const NONE_CHOSEN = "No board was chosen. If the list was empty, try another cable, or see below.";
const IN_USE =
  "The board would not open. Close Thonny, or any other program or tab that is using it, " +
  "and try again. On Linux you must also be in the dialout group.";
const buttons = find<HTMLFieldSetElement>("pico-buttons");
const bar = find<HTMLProgressElement>("flashing");
const sleep = (seconds: number) => new Promise<void>((wake) => setTimeout(wake, 1000 * seconds));

function report(text: string, className = ""): void {
  find("findings").append(make("p", { className }, text));
}

/** Nothing is replaced until the user says that the download has arrived. */
function backUp(zip: BlobPart, names: string): Promise<boolean> {
  find("replaced").textContent = names;
  find("save-backup").onclick = () => download("pico-backup.zip", zip);
  find("save-backup").click();
  return agreed("backup");
}

async function openPort(): Promise<SerialPort> {
  const askedAt = performance.now();
  const filters = [{ usbVendorId: RASPBERRY_PI }];
  const port = await navigator.serial.requestPort({ filters }).catch(() => {
    // A browser that may not show its list answers as if it had been cancelled, but at once.
    if (performance.now() - askedAt < QUICKER_THAN_A_PERSON_MS) throw BLOCKED;
    find<HTMLDetailsElement>("new-board").open = true;
    throw NONE_CHOSEN;
  });
  await port.open({ baudRate: 115200, bufferSize: 65536 }).catch(() => Promise.reject(IN_USE));
  return port;
}

async function talk(port: SerialPort, name: string, given: unknown[]): Promise<void> {
  const reader = (port.readable as ReadableStream<Uint8Array>).getReader();
  const writer = (port.writable as WritableStream<Uint8Array>).getWriter();
  const receive = () => reader.read().catch(() => ({ value: undefined }));
  let next = receive();
  /** The bytes that arrive within this time, or undefined if the port has gone. */
  async function read(seconds: number): Promise<Uint8Array | undefined> {
    const got = await Promise.race([next, seconds && sleep(seconds)]);
    if (!got) return new Uint8Array();
    next = receive();
    return got.value;
  }
  const write = (bytes: Uint8Array) => writer.write(bytes).catch(() => {}); // `read` reports it
  const progress = (share: number) => (bar.value = share);
  try {
    await job(name, given, { read, write, report, backUp, progress });
  } finally {
    // The board restarts, and so may be gone before any of this is done.
    await Promise.race([writer.close().catch(() => {}), sleep(1)]);
    await Promise.allSettled([reader.cancel(), writer.abort()]);
    reader.releaseLock();
    writer.releaseLock();
    await port.close().catch(() => {});
  }
}

async function withBoard(name: string, ...given: unknown[]): Promise<void> {
  find("findings").replaceChildren();
  bar.removeAttribute("value");
  buttons.disabled = true;
  bar.hidden = false;
  await openPort()
    .then((port) => talk(port, name, given))
    .catch((problem) => report(String(problem), "bad"));
  buttons.disabled = false;
  bar.hidden = true;
}

function whyNot(): string | undefined {
  if (!isSecureContext) return "Only a page whose address starts with https can talk to a Pico.";
  if (!("serial" in navigator)) return "Only Chrome or Edge on a computer can talk to a Pico.";
  if (!("Suspending" in WebAssembly))
    return "Update this browser: a Pico needs version 137 or later.";
}

buttons.disabled = Boolean(whyNot());
find("no-serial").hidden = !whyNot();
find("no-serial").prepend(whyNot() ?? "");
find("flash").onclick = () => withBoard("pico.flash", work.all(), field("flashed").value);
find("doctor").onclick = () => withBoard("pico.doctor");
