const label = document.createElement('p');
document.body.append(label);

label.textContent = 'working';
requestAnimationFrame(() => console.log('screen', label.textContent));

const end = Date.now() + 100;
while (Date.now() < end) {}
console.log('script', label.textContent);

label.textContent = 'done';
