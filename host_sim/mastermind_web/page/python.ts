// Python, in a worker. Ending the worker is the sure way to stop what it is doing.

import type { Message, Outcome } from "./messages";

type Listener = (message: Message) => void;

export class Python {
  loaded = false;
  private worker?: Worker;
  private limit?: ReturnType<typeof setTimeout>;
  private listener: Listener = () => {};
  private finish = (_: Outcome<never>) => {};

  /** `name` is the module of inside/ whose functions are called. */
  constructor(private readonly name: "game" | "jobs") {}

  start(): Worker {
    if (!this.worker) {
      const options = { type: "module", name: this.name } as const;
      this.worker = new Worker(new URL("worker.js", import.meta.url), options);
      this.worker.onmessage = ({ data }) => this.receive(data);
      this.worker.onerror = ({ message }) => this.receive({ kind: "broken", why: message });
    }
    return this.worker;
  }

  /** One at a time. */
  call<T>(call: string, given: object, listener: Listener): Promise<Outcome<T>> {
    this.listener = listener;
    this.start().postMessage({ call, ...given });
    return new Promise((resolve) => {
      this.finish = resolve;
    });
  }

  stop(problem = "Stopped."): void {
    this.worker?.terminate();
    this.worker = undefined;
    this.loaded = false;
    this.receive({ kind: "done", outcome: { problem } });
  }

  private receive(message: Message): void {
    if (message.kind === "done" || message.kind === "limit") clearTimeout(this.limit);
    if (message.kind === "done") this.finish(message.outcome);
    if (message.kind === "loading") this.loaded = message.share === 1;
    if (message.kind === "limit" && message.seconds) {
      this.limit = setTimeout(() => this.stop(message.why), 1000 * message.seconds);
    }
    if (message.kind === "broken") {
      const why = message.why ?? "worker.js did not arrive";
      const cure = "Check your connection, and reload the page.";
      this.stop(
        this.loaded ? `That stopped Python (${why}).` : `Python could not start (${why}). ${cure}`,
      );
    }
    this.listener(message);
  }
}

const idle: Python[] = [];

export function warmUp(): void {
  idle[0] ??= new Python("jobs");
  idle[0].start();
}

/** Lends a worker for slow work, so that the game plays on. */
export async function withPython<T>(job: (python: Python) => Promise<T>): Promise<T> {
  const python = idle.pop() ?? new Python("jobs");
  const result = await job(python);
  idle.pop()?.stop();
  idle.push(python);
  return result;
}
