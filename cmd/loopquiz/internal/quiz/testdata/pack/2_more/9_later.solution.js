const later = (f) => queueMicrotask(f); // solved so
