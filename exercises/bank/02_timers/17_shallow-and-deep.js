function pair(first, second) {
  setTimeout(() => console.log(first), 3);
  setTimeout(() => console.log(second), 0);
}

function dive(depth) {
  if (depth < 10) setTimeout(dive, 0, depth + 1);
  else pair('cod', 'eel');
}

pair('ray', 'koi');
setTimeout(dive, 100, 1);
