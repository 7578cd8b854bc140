// CodeMirror, set up for a student's program. It is a script of its own, which most visits never run.

import { defaultKeymap, history, historyKeymap, indentWithTab, isolateHistory } from "@codemirror/commands";
import { cppLanguage } from "@codemirror/lang-cpp";
import { javaLanguage } from "@codemirror/lang-java";
import { pythonLanguage } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Annotation, Compartment, type Extension, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { tagHighlighter, tags } from "@lezer/highlight";

/** Lines, from 0. */
export interface Marks {
  lit: number | null;
  waiting: number | null;
  failing: number | null;
  suspects: number[];
}

/** `isAnother` if most of the text before is gone, as when another program is pasted over it. */
export type OnEdit = (text: string, isAnother: boolean) => void;

const LANGUAGES: Record<string, Extension> = {
  c: cppLanguage,
  cpp: cppLanguage,
  java: javaLanguage,
  python: pythonLanguage,
};

/** The classes with which the page colours any code. */
const COLOURS = tagHighlighter([
  { tag: [tags.keyword, tags.standard(tags.typeName), tags.processingInstruction], class: "keyword" },
  { tag: [tags.function(tags.variableName), tags.function(tags.definition(tags.variableName))], class: "callee" },
  { tag: [tags.string, tags.character], class: "string" },
  { tag: tags.comment, class: "comment" },
]);

const fromStore = Annotation.define<true>();
const setMarks = StateEffect.define<[line: number, kind: string][]>();

const marksField = StateField.define({
  create: () => Decoration.none,
  update(marks, { effects, docChanged, newDoc }) {
    const lines = effects.find((effect) => effect.is(setMarks))?.value;
    if (!lines) return docChanged ? Decoration.none : marks;
    const ranges = lines.map(([line, kind]) => Decoration.line({ class: kind }).range(newDoc.line(line + 1).from));
    return Decoration.set(ranges, true);
  },
  provide: (field) => EditorView.decorations.from(field),
});

export class Editor {
  #settings = new Compartment();
  #view: EditorView;
  #onEdit: OnEdit = () => {};

  constructor() {
    const listener = EditorView.updateListener.of(({ docChanged, transactions, changes, state }) => {
      if (!docChanged || transactions.some((each) => each.annotation(fromStore))) return;
      let spared = 0;
      changes.iterGaps((_before, _after, length) => (spared += length));
      this.#onEdit(state.doc.toString(), spared < changes.length / 2);
    });
    const editing = [history(), indentOnInput(), indentUnit.of("    "), bracketMatching()];
    const keys = keymap.of([...defaultKeymap, ...historyKeymap, indentWithTab]);
    const looks = [lineNumbers(), EditorView.lineWrapping, syntaxHighlighting(COLOURS), marksField];
    this.#view = new EditorView({ extensions: [editing, keys, looks, listener, this.#settings.of([])] });
  }

  attach(parent: HTMLElement, onEdit: OnEdit) {
    parent.append(this.#view.dom);
    this.#onEdit = onEdit;
  }

  configure(language: string, label: string, hint: string) {
    const attributes = EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" });
    this.#view.dispatch({ effects: this.#settings.reconfigure([LANGUAGES[language], attributes, placeholder(hint)]) });
  }

  /** Undo takes it back, as it does what was typed. */
  setText(insert: string) {
    const { state } = this.#view;
    if (state.toText(insert).eq(state.doc)) return;
    this.#view.dispatch({
      changes: { from: 0, to: state.doc.length, insert },
      annotations: [fromStore.of(true), isolateHistory.of("full")],
    });
  }

  mark(marks: Marks | null) {
    const { lit = null, waiting = null, failing = null, suspects = [] } = marks ?? {};
    const wanted = [
      ...suspects.map((line) => [line, "suspect"]),
      [failing, "failing"],
      [lit, "lit"],
      [waiting === lit ? null : waiting, "waiting"],
    ] as [number | null, string][];
    const lines = wanted.filter(
      (mark): mark is [number, string] => mark[0] !== null && mark[0] < this.#view.state.doc.lines,
    );
    this.#view.dispatch({ effects: setMarks.of(lines) });
    if (lines.length && !this.#view.hasFocus) this.#reveal(lines[0][0]);
  }

  /** Scrolls the editor, and never the page. */
  #reveal(line: number) {
    this.#view.requestMeasure({
      read: (view) => view.lineBlockAt(view.state.doc.line(Math.min(line + 1, view.state.doc.lines)).from),
      write: ({ top, bottom }, { scrollDOM: box, defaultLineHeight: margin }) => {
        box.scrollTop = Math.min(Math.max(box.scrollTop, bottom + 2 * margin - box.clientHeight), top - margin);
      },
    });
  }
}
