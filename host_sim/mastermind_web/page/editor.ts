// CodeMirror, set up for Python.

import { indentWithTab } from "@codemirror/commands";
import { python } from "@codemirror/lang-python";
import { indentUnit } from "@codemirror/language";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { diff } from "@codemirror/merge";
import { Annotation, EditorState, Transaction } from "@codemirror/state";
import { keymap } from "@codemirror/view";
import { basicSetup, EditorView } from "codemirror";
import type { Mistake } from "./messages";

const fromOutside = Annotation.define<boolean>();

export class Editor {
  file = "";
  private readonly view: EditorView;
  private readonly states = new Map<string, EditorState>(); // each file keeps its own undo

  constructor(
    parent: HTMLElement,
    private readonly onEdit: (file: string, text: string) => void,
  ) {
    this.view = new EditorView({ parent });
  }

  /** Shows this text for this file. If it has changed, Ctrl-Z may bring back what was there. */
  open(file: string, text: string, undoable = false): void {
    if (file !== this.file) {
      this.states.set(this.file, this.view.state);
      this.file = file;
      this.view.setState(this.states.get(file) ?? this.stateFor(file, text));
      this.view.scrollDOM.scrollTop =
        this.view.lineBlockAt(this.view.state.selection.main.head).top - 80;
    }
    // Only what differs is replaced, so that the caret stays where it is.
    const [old, now] = [this.view.state.doc, this.view.state.toText(text)].map(String);
    const changes = diff(old, now, { timeout: 100 }).map(({ fromA, toA, fromB, toB }) => ({
      from: fromA,
      to: toA,
      insert: now.slice(fromB, toB),
    }));
    const annotations = [fromOutside.of(true), Transaction.addToHistory.of(undoable)];
    this.view.dispatch({ changes, annotations });
  }

  mark(mistakes: Mistake[]): void {
    const marks = mistakes
      .filter(({ file }) => file === this.file)
      .map(({ line, message }) => {
        const { from, to } = this.line(line);
        return { from, to, message, severity: "error" as const };
      });
    this.view.dispatch(setDiagnostics(this.view.state, marks));
  }

  goTo(line: number): void {
    const anchor = this.line(line).to;
    const effects = EditorView.scrollIntoView(anchor, { y: "center" });
    this.view.dispatch({ selection: { anchor }, effects });
    this.view.focus();
  }

  private line(number: number) {
    const { doc } = this.view.state;
    return doc.line(Math.max(1, Math.min(number, doc.lines)));
  }

  private stateFor(file: string, doc: string): EditorState {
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
        if (docChanged && !transactions.some((change) => change.annotation(fromOutside))) {
          this.onEdit(file, state.doc.toString());
        }
      }),
    ];
    return EditorState.create({ doc, extensions });
  }
}
