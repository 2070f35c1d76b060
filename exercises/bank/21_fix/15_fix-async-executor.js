function connect(getToken, openSocket) {
  return new Promise(async (resolve, reject) => {
    const token = await getToken();
    openSocket(token, resolve, reject);
  });
}
