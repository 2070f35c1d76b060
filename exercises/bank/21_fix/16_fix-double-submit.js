function onlyOneAtATime(validate, send) {
  let busy = false;
  return async function submit(form) {
    if (busy) return 'busy';
    await validate(form);
    busy = true;
    await send(form);
    busy = false;
    return 'sent';
  };
}
