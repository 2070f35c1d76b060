const fail = (why) => Promise.reject(new Error(why));

async function load(patient) {
  try {
    if (patient) return await fail('disk');
    return fail('net');
  } catch (error) {
    return 'spare';
  }
}

const show = (promise) =>
  promise.then(console.log, (error) => console.log(error.message));
show(load(false)).then(() => show(load(true)));
