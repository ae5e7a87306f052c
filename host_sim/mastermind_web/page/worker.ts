// Runs Python. The worker's name, "game" or "jobs", is the module of inside/ that it serves.

import { loadPyodide } from "pyodide";
// @ts-expect-error: it has no types. It is bundled because not every server knows .mjs files.
import createPyodideModule from "pyodide/pyodide.asm.mjs";

declare const PYODIDE: string; // its folder, from site.py

const ARCHIVES = self.name === "game" ? ["game.zip"] : ["game.zip", "tools.zip"];
const SIGINT = 2;
const GLANCE_MS = 100;
let wake = () => {};
let ticket = "";
let alarmAt = Number.POSITIVE_INFINITY;
let glanceAt = 0;

/** What Python can reach. See inside/page.py and inside/pico.py. */
const link = {
  send: (json: string) => postMessage(JSON.parse(json)),
  superseded: false,
  /** Returns the time that was left. */
  setAlarm(ms: number): number {
    const left = alarmAt - performance.now();
    alarmAt = performance.now() + ms;
    return left;
  },
  news: (ms: number) =>
    new Promise<void>((resolve) => {
      wake = resolve;
      setTimeout(resolve, link.inbox.length ? 0 : ms);
    }),
  inbox: [] as string[], // from the serial port
  goOn: undefined as boolean | undefined, // the answer to the offer of a backup
};

/** A busy worker hears no message, but it can tell that the page has revoked a blob's address. */
function isRevoked(address: string): boolean {
  try {
    const request = new XMLHttpRequest();
    request.open("GET", address, false);
    request.send();
    return request.status !== 200;
  } catch {
    return true;
  }
}

/** Pyodide keeps reading this for a signal. Shared memory would need special server headers. */
const signals = {
  get 0() {
    if (alarmAt === Number.POSITIVE_INFINITY || performance.now() < glanceAt) return 0;
    glanceAt = performance.now() + GLANCE_MS;
    link.superseded = Boolean(ticket) && isRevoked(ticket);
    if (!link.superseded && performance.now() < alarmAt) return 0;
    link.setAlarm(2000); // again, in case the first is caught
    return SIGINT;
  },
  set 0(_: number) {},
};

function broken(error: unknown): void {
  console.error(error);
  postMessage({ kind: "broken", why: String(error).trim().split("\n").at(-1) });
}

// Left to itself, Pyodide waits for ever if a download fails, or if the server does not know .wasm.
const download = self.fetch;
const { instantiateStreaming } = WebAssembly;
self.fetch = async (address) => {
  const response = await download(address).catch(() => {});
  if (!response?.ok) broken(`${String(address).split("/").at(-1)} did not arrive`);
  const wasm = { headers: { "Content-Type": "application/wasm" } };
  return String(address).endsWith(".wasm")
    ? new Response(response?.body, wasm)
    : (response as Response);
};
WebAssembly.instantiateStreaming = (...given) => {
  const made = instantiateStreaming(...given);
  made.catch(broken);
  return made;
};

async function start() {
  postMessage({ kind: "loading", share: 0.25 });
  const [python, ...archives] = await Promise.all([
    loadPyodide({ indexURL: new URL(PYODIDE, location.href).href, createPyodideModule }),
    ...ARCHIVES.map(async (name) => (await fetch(name)).arrayBuffer()),
  ]);
  postMessage({ kind: "loading", share: 0.75 });
  for (const archive of archives) python.unpackArchive(archive, "zip", { extractDir: "/python" });
  python.registerJsModule("worker_link", link);
  python.runPython("import sys; sys.path.insert(0, '/python')");
  const { answer } = python.pyimport("mastermind_web.inside.page");
  python.pyimport(`mastermind_web.inside.${self.name}`);
  python.setInterruptBuffer(signals as unknown as Int32Array);
  postMessage({ kind: "loading", share: 1 });
  return answer;
}

const started = start();
started.catch(broken);

self.onmessage = async ({ data: { ticket: given, ...data } }) => {
  const json = JSON.stringify(data);
  wake();
  if ("goOn" in data) return Object.assign(link, data);
  if (!data.call) return link.inbox.push(json);
  const answer = await started;
  ticket = given;
  alarmAt = Number.POSITIVE_INFINITY;
  glanceAt = performance.now() + GLANCE_MS;
  try {
    // Only talking to a Pico has to wait, and every browser that can do that has callPromising.
    const outcome = await (data.call === "pico"
      ? answer.callPromising(self.name, json)
      : answer(self.name, json));
    link.inbox.length = 0;
    postMessage({ kind: "done", outcome: JSON.parse(outcome) });
  } catch (error) {
    broken(error);
  }
};
