import {
  acceptCompletion,
  autocompletion,
  type CompletionContext,
  type CompletionResult,
} from '@codemirror/autocomplete';
import { defaultKeymap, history, historyKeymap, indentWithTab } from '@codemirror/commands';
import { yaml } from '@codemirror/lang-yaml';
import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { type Diagnostic, lintGutter, setDiagnostics } from '@codemirror/lint';
import { Compartment, EditorState, type Line } from '@codemirror/state';
import { EditorView, highlightActiveLine, keymap, lineNumbers } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import { type Codes, type Schema, suggestionsAfter } from './suggestions.js';

export interface Fault {
  readonly line: number | null;
  readonly message: string;
}

export interface EditorOptions {
  readonly text: string;
  schema(): Schema;
  codes(): Codes;
  onChange(text: string): void;
}

const LOOK = EditorView.theme(
  {
    // Under 16px, a phone zooms in on the field.
    '&': { height: '100%', fontSize: '16px', background: 'var(--raised)' },
    '&.cm-focused': { outline: '2px solid var(--brass)' },
    '.cm-scroller': { fontFamily: 'var(--typed)' },
    '.cm-gutters': { background: 'var(--raised)', color: 'var(--muted)', borderRight: '1px solid var(--line)' },
    '.cm-activeLine': { background: 'var(--light)' },
    // The stock marks are data: images, which the page's policy forbids.
    '.cm-lintRange-error': { backgroundImage: 'none', textDecoration: 'underline wavy var(--mafia)' },
    '.cm-lint-marker-error': { content: 'normal', borderRadius: '50%', background: 'var(--mafia)', scale: '0.6' },
    '.cm-tooltip': { background: 'var(--ground)', border: '1px solid var(--edge)', maxWidth: '90vw' },
  },
  { dark: true },
);

const COLOURS = HighlightStyle.define([
  { tag: tags.propertyName, color: 'var(--brass)' },
  { tag: tags.string, color: 'var(--good)' },
  { tag: tags.comment, color: 'var(--muted)' },
  { tag: tags.punctuation, color: 'var(--law)' },
]);

const WORD = /^[\w-]*$/;

function complete(context: CompletionContext, { schema, codes }: EditorOptions): CompletionResult | null {
  const typed = context.matchBefore(/\w[\w-]*$/);
  if (!typed && !context.explicit) return null;
  const from = typed?.from ?? context.pos;
  const options = suggestionsAfter(context.state.sliceDoc(0, from), schema(), codes()).map(
    ({ word, isKey, description }) => ({
      label: word,
      apply: isKey ? `${word}: ` : word,
      type: isKey ? 'property' : 'enum',
      info: description,
    }),
  );
  return { from, options, validFor: WORD };
}

/** A YAML editor. It is loaded apart from the rest of the client, being larger than all of that. */
export class Editor {
  private readonly view: EditorView;
  private readonly wording = new Compartment();

  constructor(host: HTMLElement, options: EditorOptions) {
    // In a shadow root its styles are constructed sheets, which the page's policy allows. A <style> it does not.
    const root = host.attachShadow({ mode: 'open' });
    this.view = new EditorView({
      root,
      parent: root,
      doc: options.text,
      extensions: [
        [
          LOOK,
          syntaxHighlighting(COLOURS),
          lineNumbers(),
          lintGutter(),
          highlightActiveLine(),
          EditorView.lineWrapping,
        ],
        [yaml(), history(), autocompletion({ override: [(context) => complete(context, options)] })],
        keymap.of([{ key: 'Tab', run: acceptCompletion }, indentWithTab, ...defaultKeymap, ...historyKeymap]),
        EditorView.updateListener.of(({ docChanged, state }) => docChanged && options.onChange(state.doc.toString())),
        this.wording.of([]),
      ],
    });
  }

  /** What a screen reader calls the editor and its list of completions. */
  setLabels(editor: string, completions: string): void {
    const wording = [
      EditorView.contentAttributes.of({ 'aria-label': editor, tabindex: '0' }),
      EditorState.phrases.of({ Completions: completions }),
    ];
    this.view.dispatch({ effects: this.wording.reconfigure(wording) });
  }

  /** It can be undone, as typing can. */
  setText(text: string): void {
    const { doc } = this.view.state;
    if (text !== doc.toString()) this.view.dispatch({ changes: { from: 0, to: doc.length, insert: text } });
  }

  showFaults(faults: readonly Fault[]): void {
    const diagnostics = faults.map(({ line, message }): Diagnostic => {
      const { from, to, text } = this.lineAt(line);
      return { from: from + text.length - text.trimStart().length, to, severity: 'error', message };
    });
    this.view.dispatch(setDiagnostics(this.view.state, diagnostics));
  }

  goTo(line: number | null): void {
    this.view.dispatch({ selection: { anchor: this.lineAt(line).to }, scrollIntoView: true });
    this.view.focus();
  }

  destroy(): void {
    this.view.destroy();
  }

  private lineAt(line: number | null): Line {
    const { doc } = this.view.state;
    return doc.line(Math.min(line ?? 1, doc.lines));
  }
}
