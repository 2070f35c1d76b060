const box = document.createElement('div');

new MutationObserver((records) => console.log(records.length))
  .observe(box, { attributes: true });

setTimeout(() => console.log('ship'), 0);
box.id = 'crate';
box.title = 'Fragile';
box.lang = 'en';
console.log('pack');
