const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

class Editor {
  saved = false;

  async save() {
    console.log('saving');
    await sleep(100);
    this.saved = true;
    console.log('stored');
  }

  async close() {
    this.save();
    console.log('closing', this.saved);
  }
}

const editor = new Editor();
editor.close().then(() => console.log('closed', editor.saved));
setTimeout(() => console.log('later', editor.saved), 200);
