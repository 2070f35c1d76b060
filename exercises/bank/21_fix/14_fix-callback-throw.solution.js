function readJSON(read, callback) {
  read((error, text) => {
    if (error) return callback(error);
    let value;
    // Only the parsing is inside try, or a throw from callback would call it again.
    try {
      value = JSON.parse(text);
    } catch (invalid) {
      return callback(invalid);
    }
    callback(null, value);
  });
}
