// Runs Python, for python.ts. The worker's name is the module of inside/ that it starts with.

import { loadPyodide } from "pyodide";
// @ts-expect-error: it has no types. It is bundled because not every server knows .mjs files.
import createPyodideModule from "pyodide/pyodide.asm.mjs";

declare const PYODIDE: string; // its folder, from site.py

const ARCHIVES = self.name === "game" ? ["game.zip"] : ["game.zip", "tools.zip"];
const SIGINT = 2;
const CHECK_EVERY_MS = 100;
let onReply = (_: unknown) => {};
let ticket = "";
let alarmAt = Infinity;
let checkAt = 0;

/** What inside/page.py can reach. */
const link = {
  send: (callback: string, given: unknown[] = []) => postMessage({ callback, given }),
  ask(callback: string, given: unknown[]): Promise<unknown> {
    postMessage({ callback, given, wantsReply: true });
    return new Promise((resolve) => (onReply = resolve));
  },
  superseded: false,
  /** Returns the time that was left. */
  setAlarm(ms: number): number {
    const left = alarmAt - performance.now();
    alarmAt = performance.now() + ms;
    return left;
  },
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
    if (alarmAt === Infinity || performance.now() < checkAt) return 0;
    checkAt = performance.now() + CHECK_EVERY_MS;
    link.superseded = Boolean(ticket) && isRevoked(ticket);
    if (!link.superseded && performance.now() < alarmAt) return 0;
    link.setAlarm(2000); // again, in case the first is caught
    return SIGINT;
  },
  set 0(_: number) {},
};

function broken(error: unknown): void {
  console.error(error);
  link.send("broken", [String(error).trim().split("\n").at(-1)]);
}

// Left to itself, Pyodide waits for ever if a download fails, or if the server does not know .wasm.
const download = self.fetch;
const { instantiateStreaming } = WebAssembly;
self.fetch = async (address) => {
  const response = await download(address).catch(() => {});
  if (!response?.ok) broken(`${String(address).split("/").at(-1)} did not arrive`);
  return new Response(response?.body, { headers: { "Content-Type": "application/wasm" } });
};
WebAssembly.instantiateStreaming = (...given) => {
  const made = instantiateStreaming(...given);
  made.catch(broken);
  return made;
};

async function start() {
  const [python, ...archives] = await Promise.all([
    loadPyodide({ indexURL: new URL(PYODIDE, location.href).href, createPyodideModule }),
    ...ARCHIVES.map(async (name) => (await fetch(name)).arrayBuffer()),
  ]);
  for (const archive of archives) python.unpackArchive(archive, "zip", { extractDir: "/python" });
  python.registerJsModule("worker_link", link);
  python.runPython("import sys; sys.path.insert(0, '/python')");
  const { answer } = python.pyimport("mastermind_web.inside.page");
  python.pyimport(`mastermind_web.inside.${self.name}`);
  python.setInterruptBuffer(signals as unknown as Int32Array);
  link.send("loaded");
  return answer;
}

const started = start();
started.catch(broken);

self.onmessage = async ({ data }) => {
  if ("reply" in data) return onReply(data.reply);
  const answer = await started;
  ticket = data.ticket;
  alarmAt = Infinity;
  checkAt = performance.now() + CHECK_EVERY_MS;
  try {
    // Only talking to a Pico waits for replies, and any browser that can has callPromising.
    if (data.name.startsWith("pico.")) await answer.callPromising(data.name, data.given);
    else answer(data.name, data.given);
  } catch (error) {
    broken(error);
  }
};
