const fragment = document.createDocumentFragment();
const input = fragment.appendChild(document.createElement('input'));
input.type = 'nonsense';
console.log(input.type, typeof fragment.getElementsByTagName, new Text(null).data);
input.classList = 'a b';
console.log(input.className);
input.classList.value = 'c';
console.log(input.className);
