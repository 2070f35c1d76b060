function createViewer(load, render) {
  return async function open(page) {
    render('loading');
    try {
      render(await load(page));
    } catch {
      render('failed');
    }
  };
}
