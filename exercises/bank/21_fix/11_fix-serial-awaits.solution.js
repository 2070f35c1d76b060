async function loadPage(api) {
  // The orders need the user, and the news needs neither.
  async function loadAccount() {
    const user = await api.user();
    return { user, orders: await api.orders(user) };
  }
  const [account, news] = await Promise.all([loadAccount(), api.news()]);
  return { ...account, news };
}
