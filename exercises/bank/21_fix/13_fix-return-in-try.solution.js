async function withConnection(open, work) {
  const connection = await open();
  try {
    // await keeps the function inside the try block until the work has ended.
    return await work(connection);
  } finally {
    connection.close();
  }
}
