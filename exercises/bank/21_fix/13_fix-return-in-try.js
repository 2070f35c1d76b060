async function withConnection(open, work) {
  const connection = await open();
  try {
    return work(connection);
  } finally {
    connection.close();
  }
}
