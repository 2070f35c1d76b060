const later = (f) => f();
