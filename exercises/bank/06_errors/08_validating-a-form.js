async function validate(email) {
  if (!email.includes('@')) return new Error('invalid');
}

async function submit(email) {
  try {
    await validate(email);
    console.log('sent');
  } catch (error) {
    console.log(error.message);
  }
}

submit('ada.example');
console.log('form');
