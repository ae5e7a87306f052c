// What Python tells the page. inside/page.py sends these.

export interface Mistake {
  file: string;
  line: number;
  message: string;
}

export interface Extra {
  kind: "lamp" | "strip" | "key" | "slider";
  gpio: number;
  level: number;
  colours: number[][];
  caption: string;
}

export interface View {
  pixels: string; // in hex: eight strips of 128 columns, with bit 0 on top
  lines: string[];
  spoken: string[];
  words: Record<string, string>; // the page's own, by their names in words.toml
  power: boolean;
  led: boolean;
  big: boolean; // whether the rules have pegs or a row with no key of their own
  extras: Extra[];
  printed: string;
  error: string;
  mistakes: Mistake[];
  game: { mode: string; code: string | null | false }; // false if the mode makes its own
}

export type Message =
  | { kind: "loading"; share: number }
  | { kind: "broken"; why: string }
  | { kind: "limit"; seconds: number; why: string }
  | { kind: "done"; outcome: Outcome<never> }
  | { kind: "view"; view: Partial<View> }
  | { kind: "sound"; passed: [hertz: number, ms: number][]; hertz: number }
  | { kind: "saves"; files: Record<string, string | null> }
  | { kind: "print"; text: string }
  | { kind: "progress"; share: number }
  | { kind: "chart"; title: string; headings: string[]; rows: string[][]; bar: string }
  | { kind: "finding"; text: string; mood: string }
  | { kind: "backup"; zip: string; names: string }
  | { kind: "serial"; bytes: number[] };

export interface Outcome<T> {
  value?: T;
  problem?: string;
}
