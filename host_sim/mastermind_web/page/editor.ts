// CodeMirror, set up for Python. Each edit is saved at once.

import { indentWithTab } from "@codemirror/commands";
import { python } from "@codemirror/lang-python";
import { indentUnit } from "@codemirror/language";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { diff } from "@codemirror/merge";
import { EditorState, Transaction } from "@codemirror/state";
import { keymap } from "@codemirror/view";
import { basicSetup, EditorView } from "codemirror";
import { find } from "./dom";
import { write } from "./files";
import type { Mistake } from "./handheld";

const view = new EditorView({ parent: find("editor") });
const states = new Map<string, EditorState>(); // each file keeps its own undo

export let shownFile = "";

/** Shows this text for this file. If it has changed, Ctrl-Z may bring back what was there. */
export function show(file: string, text: string, undoable: boolean): void {
  if (file !== shownFile) {
    states.set(shownFile, view.state);
    shownFile = file;
    view.setState(states.get(file) ?? stateFor(file, text));
    view.scrollDOM.scrollTop = view.lineBlockAt(view.state.selection.main.head).top - 80;
  }
  // Only what differs is replaced, so that the caret stays where it is.
  const [old, now] = [view.state.doc, view.state.toText(text)].map(String);
  const changes = diff(old, now, { timeout: 100 }).map(({ fromA, toA, fromB, toB }) => ({
    from: fromA,
    to: toA,
    insert: now.slice(fromB, toB),
  }));
  const annotations = [Transaction.remote.of(true), Transaction.addToHistory.of(undoable)];
  view.dispatch({ changes, annotations });
}

export function mark(mistakes: Mistake[]): void {
  const marks = mistakes.map(({ line, message }) => {
    const { from, to } = lineAt(line);
    return { from, to, message, severity: "error" as const };
  });
  view.dispatch(setDiagnostics(view.state, marks));
}

export function goToLine(line: number): void {
  const anchor = lineAt(line).to;
  const effects = EditorView.scrollIntoView(anchor, { y: "center" });
  view.dispatch({ selection: { anchor }, effects });
  view.focus();
}

function lineAt(number: number) {
  return view.state.doc.line(Math.max(1, Math.min(number, view.state.doc.lines)));
}

function stateFor(file: string, doc: string): EditorState {
  const label = `${file}. To leave the editor, press Escape and then Tab.`;
  const extensions = [
    basicSetup,
    file.endsWith(".py") ? python() : [],
    indentUnit.of("    "),
    keymap.of([indentWithTab, { key: "Mod-s", run: () => true }]), // it is saved already
    lintGutter(),
    EditorView.lineWrapping,
    EditorView.contentAttributes.of({ "aria-label": label }),
    EditorView.updateListener.of(({ docChanged, transactions, state }) => {
      const typed = !transactions.some((change) => change.annotation(Transaction.remote));
      if (docChanged && typed) write(file, state.doc.toString());
    }),
  ];
  return EditorState.create({ doc, extensions });
}
