function readJSON(read, callback) {
  try {
    read((error, text) => {
      if (error) throw error;
      callback(null, JSON.parse(text));
    });
  } catch (error) {
    callback(error);
  }
}
