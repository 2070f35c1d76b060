function remind(text, ms, show) {
  // Both are functions to be called later, not the results of calls made now.
  const timer = setTimeout(() => show(`Reminder: ${text}`), ms);
  return () => clearTimeout(timer);
}
