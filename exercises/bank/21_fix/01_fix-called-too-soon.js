function remind(text, ms, show) {
  const timer = setTimeout(show(`Reminder: ${text}`), ms);
  return clearTimeout(timer);
}
