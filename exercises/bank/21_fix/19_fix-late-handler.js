async function bestPrice(shops) {
  const asked = shops.map((shop) => shop());
  let best = null;
  for (const answer of asked) {
    try {
      const price = await answer;
      if (best === null || price < best) best = price;
    } catch {
      // A shop that fails is left out.
    }
  }
  return best;
}
