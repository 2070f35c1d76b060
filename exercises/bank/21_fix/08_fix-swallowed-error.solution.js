function saveDraft(draft, save, report) {
  return save(draft)
    .catch((error) => {
      report(error);
      // Whatever a catch callback returns is a success, an Error too.
      throw error;
    })
    .then((id) => `saved as ${id}`);
}
