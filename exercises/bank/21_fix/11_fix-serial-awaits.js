async function loadPage(api) {
  const user = await api.user();
  const news = await api.news();
  const orders = await api.orders(user);
  return { user, news, orders };
}
