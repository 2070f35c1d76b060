function createViewer(load, render) {
  let latest = 0;
  return async function open(page) {
    const mine = ++latest;
    render('loading');
    let content;
    try {
      content = await load(page);
    } catch {
      content = 'failed';
    }
    // A failure can be as stale as a value.
    if (mine === latest) render(content);
  };
}
