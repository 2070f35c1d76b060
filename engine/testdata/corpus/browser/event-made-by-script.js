console.log(document.createEvent('Event').isTrusted, new Event('ping').isTrusted);
