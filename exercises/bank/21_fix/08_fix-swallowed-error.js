function saveDraft(draft, save, report) {
  return save(draft)
    .catch((error) => {
      report(error);
      return error;
    })
    .then((id) => `saved as ${id}`);
}
