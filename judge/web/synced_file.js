// Keeps an editor's text and its file alike. Text that the server has not confirmed is also kept
// in the browser as a draft, which a later page takes up if this one goes away.

const SAVE_DELAY_MS = 250;
const POLL_MS = 1000;
const TIMEOUT_MS = 5000;
// Browsers refuse larger requests that outlive their page.
const KEEPALIVE_BYTES = 60000;
const MAX_UNCONFIRMED = 3;
const OFFLINE = "The judge is not answering.";

export class SyncedFile {
  #address; #drafts; #draftKey; #editor; #base; #saved; #timer;
  // Texts that were sent and never confirmed. Finding one of them in the file is no conflict.
  #sent = [];
  #queue = Promise.resolve();
  #waiting = 0;
  #isKept = true;
  conflict = null;
  failure = null;

  // `editor` has text(), show(text), notify(message) and update().
  constructor(address, drafts, opened, editor) {
    this.#address = address;
    this.#drafts = drafts;
    this.#draftKey = drafts + crypto.randomUUID();
    this.#editor = editor;
    this.#base = opened.revision;
    this.#saved = opened.text;
    // Held for as long as the page lives, which tells other tabs to leave its draft alone.
    navigator.locks.request(this.#draftKey, () => new Promise(() => {}));
    setInterval(() => this.#waiting || (document.hidden && !this.isDirty) || this.sync(), POLL_MS);
    addEventListener("focus", () => this.sync());
    document.addEventListener("visibilitychange", () => this.sync());
    addEventListener("beforeunload", (event) => this.isDirty && !this.#isKept && event.preventDefault());
    addEventListener("pagehide", () => this.isDirty && !this.conflict && this.#exchange());
    this.sync();
    this.#saveOtherDrafts().catch(reportError);
  }

  get isDirty() { return this.#editor.text() !== this.#saved; }
  get exists() { return this.#base !== ""; }
  get isKept() { return this.#isKept; }

  edited() {
    this.#keepDraft();
    this.#timer ??= setTimeout(() => { this.#timer = null; this.sync(); }, SAVE_DELAY_MS);
    this.#editor.update();
  }

  // Sends what was typed, or else fetches what changed. `keep` settles a conflict.
  sync(keep = null) {
    this.#waiting += 1;
    this.#queue = this.#queue.then(async () => {
      try {
        if (!this.isDirty) await this.#adoptDraft();
        await this.#exchange(keep);
      } finally {
        this.#waiting -= 1;
        this.#keepDraft();
        this.#editor.update();
      }
    }).catch(reportError);
    return this.#queue;
  }

  // Of the editor's text, beside the file. The answer names the copy, or has an error.
  keepCopy() {
    return this.#post({ base: this.#base, text: this.#editor.text().toWellFormed(), keep: "file" });
  }

  async #exchange(keep = null) {
    if (!this.conflict) keep = null;
    const before = this.#editor.text();
    const text = this.isDirty || keep ? before : null;
    const base = keep ? this.conflict.revision : this.#base;
    if (text !== null && !this.#sent.includes(text)) this.#sent.splice(MAX_UNCONFIRMED - 1, 1, text);
    this.#keepDraft();
    const answer = await this.#post({ base, text: text?.toWellFormed() ?? null, keep });
    this.failure = answer.error ?? null;
    if (answer.error) return;
    if (answer.conflict) {
      if (!this.#sent.includes(answer.text)) {
        this.conflict = { revision: answer.revision, lines: answer.conflict };
        this.#sent = [];
        return;
      }
      this.#agreeOn(answer.text, answer.revision);
      return this.#exchange();
    }
    if (answer.copy) this.#editor.notify(`The other version is kept as ${answer.copy}.`);
    if (text !== null && keep !== "file") return this.#agreeOn(text, answer.revision);
    // Whatever was typed meanwhile meets the change at the next exchange.
    if (this.#editor.text() !== before) return;
    if (answer.revision === "" && this.exists) {
      this.#editor.notify("The file was moved or deleted. Typing here writes it again.");
      return this.#agreeOn(before, "");
    }
    if (answer.text === null || answer.text === before) return this.#agreeOn(before, answer.revision);
    this.#agreeOn(answer.text, answer.revision);
    this.#editor.show(answer.text);
    if (!keep) this.#editor.notify("The file was changed elsewhere, and this is its new text.");
  }

  #agreeOn(text, revision) {
    [this.#saved, this.#base, this.#sent, this.conflict] = [text, revision, [], null];
  }

  async #post(edit, address = this.#address) {
    const body = new Blob([JSON.stringify(edit)], { type: "application/json" });
    const keepalive = edit.text !== null && body.size < KEEPALIVE_BYTES;
    try {
      const signal = AbortSignal.timeout(TIMEOUT_MS);
      const response = await fetch(address, { method: "POST", body, keepalive, signal });
      if (response.ok || response.status === 422) return await response.json();
      return { error: "Open the address that judge serve printed for this folder." };
    } catch {
      return { error: OFFLINE };
    }
  }

  #keepDraft() {
    try {
      if (this.isDirty) {
        const draft = { text: this.#editor.text(), base: this.#base, sent: this.#sent };
        localStorage.setItem(this.#draftKey, JSON.stringify(draft));
      } else {
        localStorage.removeItem(this.#draftKey);
      }
      this.#isKept = true;
    } catch {
      this.#isKept = false;
    }
  }

  // No page may open that file again, as when its redo or its interview is over.
  async #saveOtherDrafts() {
    const folder = this.#drafts.replace(/[^/]*\/$/, "");
    const keys = Object.keys(localStorage).filter((each) => each.startsWith(folder));
    for (const key of keys.filter((each) => !each.startsWith(this.#drafts))) {
      await navigator.locks.request(key, { ifAvailable: true }, async (lock) => {
        const draft = lock && JSON.parse(localStorage.getItem(key));
        if (!draft) return;
        const name = key.slice(folder.length, key.lastIndexOf("/"));
        const address = this.#address.replace(/[^/]*$/, () => encodeURIComponent(name));
        const edit = { base: draft.base, text: draft.text.toWellFormed(), keep: null };
        let answer = await this.#post(edit, address);
        if (answer.conflict && answer.text !== edit.text) answer = await this.#post({ ...edit, keep: "file" }, address);
        if (answer.error) return;
        localStorage.removeItem(key);
        this.#editor.notify(`Text that had not been saved is now in ${answer.copy ?? name}.`);
      });
    }
  }

  // One at a time: the next is taken up once this one is saved or settled.
  async #adoptDraft() {
    const keys = this.#isKept ? Object.keys(localStorage) : [];
    for (const key of keys.filter((each) => each.startsWith(this.#drafts) && each !== this.#draftKey)) {
      await navigator.locks.request(key, { ifAvailable: true }, (lock) => {
        const draft = lock && !this.isDirty && JSON.parse(localStorage.getItem(key));
        if (!draft) return;
        if (draft.text !== this.#saved) {
          [this.#base, this.#sent] = [draft.base, draft.sent];
          this.#editor.show(draft.text);
          this.#editor.notify("Text that had not been saved is back.");
          this.#keepDraft();
        }
        if (this.#isKept) localStorage.removeItem(key);
      });
    }
  }
}
