const request = () => Promise.reject(new Error('offline'));

function getUser() {
  return request().catch((error) => {
    console.log(error.message);
  });
}

getUser()
  .then((user) => console.log('hello', user))
  .catch(() => console.log('sorry'));
