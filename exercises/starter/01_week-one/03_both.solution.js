async function both(left, right) {
  // Both start before either is awaited.
  const [a, b] = await Promise.all([left(), right()]);
  return `${a}-${b}`;
}
