// Python, in a worker. Ending the worker is the sure way to stop what it is doing.

/** The functions that Python may call by name during a call. See inside/page.py. */
export type Callbacks = Record<string, CallableFunction>;

export class Python {
  loaded = false;
  private worker?: Worker;
  private deadline?: ReturnType<typeof setTimeout>;
  private callbacks: Callbacks = {};
  private readonly always: Callbacks = {
    loaded: () => (this.loaded = true),
    limit: (seconds: number, why: string) => {
      clearTimeout(this.deadline);
      if (seconds) this.deadline = setTimeout(() => this.stop(why), 1000 * seconds);
    },
    broken: (why = "worker.js did not arrive") => {
      const atStart = `Python could not start (${why}). Check your connection, and reload the page.`;
      this.stop(this.loaded ? `That stopped Python (${why}).` : atStart);
    },
  };

  /** `name` is the module of inside/ that the worker loads as it starts. */
  constructor(private readonly name: "game" | "commands") {}

  start(): Worker {
    if (this.worker) return this.worker;
    const options = { type: "module", name: this.name } as const;
    const worker = new Worker(new URL("worker.js", import.meta.url), options);
    worker.onerror = ({ message }) => this.always.broken(message);
    worker.onmessage = async ({ data: { callback, given, wantsReply } }) => {
      const reply = (this.always[callback] ?? this.callbacks[callback])?.(...given);
      if (wantsReply) worker.postMessage({ reply: await reply });
    };
    this.worker = worker;
    return worker;
  }

  /** Calls a function in inside/, one at a time. If it fails, the reason is a sentence. */
  call<T>(name: string, given: unknown[], callbacks: Callbacks, ticket = ""): Promise<T> {
    this.start().postMessage({ name, given, ticket });
    return new Promise<T>((done, failed) => {
      this.callbacks = { ...callbacks, done, failed };
    }).finally(() => clearTimeout(this.deadline));
  }

  stop(why = "Stopped."): void {
    this.worker?.terminate();
    this.worker = undefined;
    this.loaded = false;
    this.callbacks.failed?.(why);
  }
}

let spare: Python | undefined;

export function warmUp(): void {
  spare ??= new Python("commands");
  spare.start();
}

/** A call that has a worker to itself, so that the game and any other jobs go on meanwhile. */
export function job<T>(name: string, given: unknown[], callbacks = {}, stopped?: AbortSignal) {
  const python = spare ?? new Python("commands");
  spare = undefined;
  const stop = () => python.stop();
  stopped?.addEventListener("abort", stop);
  return python.call<T>(name, given, callbacks).finally(() => {
    stopped?.removeEventListener("abort", stop);
    spare?.stop();
    spare = python;
  });
}
