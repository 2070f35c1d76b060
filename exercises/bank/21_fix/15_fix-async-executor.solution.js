async function connect(getToken, openSocket) {
  const token = await getToken();
  // Only the callback API needs new Promise, and its executor is not async.
  return new Promise((resolve, reject) => openSocket(token, resolve, reject));
}
