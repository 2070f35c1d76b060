var a = 0; var b = async () => { a = a + await 10; console.log('2', a); a = (await 10) + a; console.log('3', a); };
b(); a++; console.log('1', a);
