let state = 0;

function render() {
  const count = state;
  return () => setTimeout(() => {
    state = count + 1;
    console.log(state);
  }, 0);
}

const click = render();
click();
click();
setTimeout(() => render()(), 40);
