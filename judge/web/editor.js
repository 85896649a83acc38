// The editor as a Vue component: CodeMirror, the state of its file, and the keys.
import * as CM from "nicegui-codemirror";
import { marking, marks } from "line_marks";
import { foldScaffolding, loadPython, pythonEditing } from "python_editing";
import { SyncedFile } from "synced_file";

const NOTICE_MS = 8000;
const STUB = "raise NotImplementedError";

// Only what differs, so that the cursor stays where it is.
function smallestChange(old, text) {
  let from = 0, tail = 0;
  const shorter = Math.min(old.length, text.length);
  while (from < shorter && old[from] === text[from]) from += 1;
  while (tail < shorter - from && old.at(-1 - tail) === text.at(-1 - tail)) tail += 1;
  return { from, to: old.length - tail, insert: text.slice(from, text.length - tail) };
}

export default {
  template: `
    <div class="editor">
      <div class="file-bar">
        <code class="file-name">{{ name }}</code>
        <span class="save-state" :class="{ bad: conflict || failure }">{{ state }}</span>
        <span class="leave-hint muted"><kbd>Esc</kbd> then <kbd>Tab</kbd> leaves the editor</span>
        <button type="button" class="quiet" title="Put the starter in the editor. Undo brings your text back." @click="reset">Reset</button>
      </div>
      <div v-if="conflict" class="file-notice conflict" role="alert">
        <p><b>{{ name }} was changed elsewhere</b> while this page had unsaved text. Choose one; the other is kept as a copy.</p>
        <pre tabindex="0" aria-label="Differences"><span v-for="line in conflict.lines" :class="{ good: line[0] === '+', bad: line[0] === '-', muted: line[0] === '@' }">{{ line[0] === "@" ? "⋯" : line }}</span></pre>
        <p class="choices">
          <button type="button" @click="settle('editor')"><b class="good" aria-hidden="true">+</b> Keep mine</button>
          <button type="button" @click="settle('file')"><b class="bad" aria-hidden="true">−</b> Use the file</button>
        </p>
      </div>
      <p v-if="failure" class="file-notice failure" role="alert">{{ failure }}</p>
      <div class="code" ref="code"></div>
      <div role="status"><p v-if="notice" class="file-notice passing">{{ notice }}</p></div>
    </div>`,
  props: { name: String, address: String, drafts: String, opened: Object, starter: String },
  emits: ["asked", "cancelled"],
  data: () => ({ state: "", notice: "", conflict: null, failure: null }),

  mounted() {
    this.view = new CM.EditorView({
      doc: this.opened.text,
      parent: this.$refs.code,
      extensions: [
        pythonEditing(this.opened.text),
        CM.EditorView.contentAttributes.of({ "aria-label": "Code. Escape and then Tab leaves the editor." }),
        CM.EditorView.updateListener.of((update) => update.docChanged && this.edited(update)),
        marks,
      ],
    });
    this.sinceAsked = this.view.state.changes();
    this.file = new SyncedFile(this.address, this.drafts, this.opened, this);
    this.update();
    addEventListener("keydown", this.onKey, { capture: true });
    this.showStub();
    loadPython(this.view);
  },

  methods: {
    text() { return this.view.state.doc.toString(); },

    show(text) {
      const changes = smallestChange(this.text(), text.replace(/\r\n?/g, "\n"));
      this.view.dispatch({ changes, annotations: CM.isolateHistory.of("full") });
    },

    replaceText(text) {
      this.show(text);
      this.view.focus();
    },

    // In a fresh starter, typing takes the stub's place.
    showStub() {
      foldScaffolding(this.view, this.starter);
      const at = this.text() === this.starter ? this.starter.indexOf(STUB) : -1;
      if (at >= 0) this.view.dispatch({ selection: { anchor: at, head: at + STUB.length } });
    },

    // Undo does not outlive a reload, so the text is copied first.
    async reset() {
      const text = this.text();
      if (text === this.starter) return this.showStub();
      const { copy, error } = await this.file.keepCopy();
      if (error || this.text() !== text) return this.notify(`Nothing was reset. ${error ?? ""}`);
      this.replaceText(this.starter);
      this.showStub();
      this.notify(`This is the starter. Undo brings your text back, and it is also in ${copy}.`);
    },

    edited(update) {
      this.sinceAsked = this.sinceAsked.compose(update.changes);
      this.file.edited();
    },

    notify(message) {
      this.notice = message;
      clearTimeout(this.noticeTimer);
      this.noticeTimer = setTimeout(() => { this.notice = ""; }, NOTICE_MS);
    },

    update() {
      const { conflict, failure, isDirty, isKept, exists } = this.file;
      const whereKept = isKept ? " Your text is kept in this browser, and saved as soon as it can be." : " Copy your text before you close this page.";
      this.conflict = conflict;
      this.failure = failure && failure + (isDirty ? whereKept : "");
      if (isDirty) this.state = conflict || failure ? "Not saved" : "Saving…";
      else this.state = exists ? "Saved" : "Saved once you type";
    },

    async settle(keep) {
      await this.file.sync(keep);
      this.view.focus();
    },

    async ask(action) {
      // Typed text need not wait for its save. Otherwise the file may have something newer.
      const isTyped = this.file.isDirty, synced = this.file.sync();
      if (!isTyped) await synced;
      if (!window.socket.connected) return this.notify("Nothing can be run until the judge answers again.");
      this.asked = this.view.state.doc;
      this.sinceAsked = this.view.state.changes();
      this.markLines([], "");
      this.$emit("asked", { action, text: this.text().toWellFormed() });
    },

    cancel() {
      this.$emit("cancelled");
      // The button is about to go, and would take the keyboard's place with it.
      if (document.activeElement.matches(".cancel")) this.view.focus();
    },

    onKey(event) {
      if (!(event.ctrlKey || event.metaKey) || event.altKey) return;
      const act = {
        Enter: () => this.ask(event.shiftKey ? "submit" : "run"),
        ".": () => this.cancel(),
        s: () => this.file.sync(),
        e: () => this.view.focus(),
      }[event.key];
      // On a Mac, Control-E is the end of the line.
      if (!act || (event.key === "e" && this.view.hasFocus)) return;
      event.preventDefault();
      event.stopPropagation();
      if (!event.repeat) act();
    },

    // Where a line of the text that was last run is now, unless it has been edited since.
    lineNow(number) {
      const then = this.asked ?? this.view.state.doc;
      if (number < 1 || number > then.lines) return null;
      const line = then.line(number);
      if (!this.asked) return line;
      const now = this.view.state.doc.lineAt(this.sinceAsked.mapPos(line.from, 1));
      return { from: now.from, to: now.to, text: now.text, isEdited: now.text !== line.text };
    },

    markLines(numbers, message) {
      const lines = numbers.map(this.lineNow).filter((line) => line && !line.isEdited);
      const effects = [marking(lines, message)];
      // Not while something else is being typed.
      if (lines.length && this.sinceAsked.empty) effects.push(CM.EditorView.scrollIntoView(lines[0].from, { yMargin: 60 }));
      this.view.dispatch({ effects });
    },

    goToLine(number) {
      const line = this.lineNow(number);
      if (!line) return;
      const anchor = line.from + line.text.search(/\S|$/);
      this.view.dispatch({ selection: { anchor }, effects: CM.EditorView.scrollIntoView(anchor, { yMargin: 60 }) });
      this.view.focus();
    },
  },
};
