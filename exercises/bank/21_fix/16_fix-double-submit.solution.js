function onlyOneAtATime(validate, send) {
  let busy = false;
  return async function submit(form) {
    if (busy) return 'busy';
    // No await comes between the test and the flag, so no other call can.
    busy = true;
    try {
      await validate(form);
      await send(form);
      return 'sent';
    } finally {
      busy = false;
    }
  };
}
