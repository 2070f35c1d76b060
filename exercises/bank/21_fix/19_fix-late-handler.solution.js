async function bestPrice(shops) {
  // allSettled handles every promise now, not when its turn comes.
  const outcomes = await Promise.allSettled(shops.map((shop) => shop()));
  const prices = outcomes.filter(({ status }) => status === 'fulfilled').map(({ value }) => value);
  return prices.length > 0 ? Math.min(...prices) : null;
}
