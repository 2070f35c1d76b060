async function dive() {
  try {
    await Promise.reject(new Error('shark'));
    console.log('pearl');
  } catch (error) {
    console.log(error.message);
  }
  console.log('towel');
}

dive();
console.log('beach');
